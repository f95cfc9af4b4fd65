//! The text of Conway's values.

use graph_games::Color;
use graph_games::impartial::Nimber;
use graph_games::partizan::Value;

use crate::support::for_seeds;
use crate::values::{random_value, value};

#[test]
fn each_value_has_its_usual_name() {
    for (text, name) in [
        ("{|}", "0"),
        ("-0", "0"),
        ("6/8", "3/4"),
        ("-8/4", "-2"),
        ("{-5|3}", "0"),
        ("{2, 7|}", "8"),
        ("{|-1/2}", "-1"),
        ("{1/4|1}", "1/2"),
        ("{-7/8|-5/8}", "-3/4"),
        ("{1*|1*}", "1"),
        ("{1|1}", "1*"),
        ("{0, *|0, *}", "*2"),
        ("{0, *, *4|0, *, *3}", "*2"),
        ("{0|*}", "^"),
        ("{0|0, *}", "v*"),
        ("{0|^}", "^2*"),
        ("{^|^}", "^2*"),
        ("{^|v}", "*"),
        ("{0|*2}", "^*3"),
        ("{-1/2v2|-1/2}", "-1/2v3*"),
        ("0^0*0", "0"),
        (" { {3|0} , 1 | −1 }\n", "{1, {3|0}|-1}"),
        ("{0||0|-2}", "{0|{0|-2}}"),
        ("{4|3||2|1|||0}", "{{{4|3}|{2|1}}|0}"),
        ("{±1|-2}", "{{1|-1}|-2}"),
        ("1↑∗2", "1^*2"),
        ("↓", "v"),
    ] {
        assert_eq!(value(text).to_string(), name, "{text}");
    }
}

#[test]
fn each_spelling_of_the_books_means_its_definition() {
    for (text, plain) in [
        ("^^^", "^3"),
        ("⇓*", "v2*"),
        ("-1^", "-1 + ^"),
        ("2 - 1^", "1v"),
        ("1 + -3", "-2"),
        ("1+-3", "{4|-2}"),
        ("--*2", "*2"),
        ("-(1 - {2|0})", "{1|-1}"),
        ("+-{0,*}", "*2"),
        ("±{4|1}", "{{4|1}|{-1|-4}}"),
        ("+-(1, {2|0})", "{1, {2|0}|-1, {0|-2}}"),
        ("{1 + 1, ±1|-^}", "{2|v}"),
        ("-3Tiny(1)*", "-3* + {0|{0|-1}}"),
        ("Miny(1/2)", "{{1/2|0}|0}"),
        ("^<1>", "^"),
        ("^<2>", "{0|v*}"),
        ("1v[2]*", "1* - {^|*}"),
        ("^[4]", "^ + ^<2> + ^<3> + ^<4>"),
    ] {
        assert_eq!(value(text), value(plain), "{text}");
    }
    for_seeds(300, |rng| {
        let [one, other] = [(); 2].map(|()| random_value(rng, 2));
        let switch = Value::from_options([other.clone()], [-&other]).unwrap();
        assert_eq!(value(&format!("{one} - ({other})")), &one - &other);
        assert_eq!(value(&format!("{one}±({other})")), one + switch);
    });
}

#[test]
fn a_short_text_that_means_too_much_work_is_refused() {
    let sum: String = (0..40).map(|power| format!("±{}", 3_u64.pow(power))).collect();
    for text in [&sum, "Tiny(1)+*255", "^<2>+*255+^1000"] {
        assert!(refusal(text).contains("steps of arithmetic"));
    }
}

#[test]
fn a_thermograph_has_the_stops_the_mean_and_each_bend() {
    let picture = |text| graph_games::draw::thermograph_svg(&value(text)).unwrap();
    let bent = picture("{{8|2}|-4}");
    for part in
        [">2<", ">-4<", "mean 1/2<", "temperature 9/2<", "M197 290L197 164", "M197 164L260 100"]
    {
        assert!(bent.contains(part), "{part} in {bent}");
    }
    assert!(picture("3/4").contains("temperature -1/4") && picture("^*").contains("mean 0"));
}

#[test]
fn a_width_aligns_the_text_and_a_precision_cuts_nothing_off() {
    let (switch, star) = (value("{0|-5/2}"), Nimber::new(12));
    assert_eq!(
        format!("{switch:9.2}|{:<5.2}|{star:.2}|{switch:?}", switch.mean()),
        " {0|-5/2}|-5/4 |*12|{0|-5/2}"
    );
}

#[test]
fn printing_and_parsing_round_trip() {
    for_seeds(1000, |rng| {
        let game = random_value(rng, 3) + random_value(rng, 1);
        assert_eq!(game.try_to_string(), Ok(game.to_string()));
        assert_eq!(value(&game.to_string()), game);
    });
}

fn refusal(text: &str) -> String {
    text.parse::<Value>().unwrap_err().to_string()
}

#[test]
fn bad_text_is_refused_with_its_place() {
    for (text, message) in [
        ("", "a value, at byte 0"),
        ("{1|", "a value, at byte 3"),
        ("{1,|0}", "a value, at byte 3"),
        ("{,1|0}", "a value, at byte 1"),
        ("↑x", "the end, at byte 3"),
        ("1|0", "the end, at byte 1"),
        ("{1|0}}", "the end, at byte 5"),
        ("0.5", "the end, at byte 1"),
        ("{1 2|}", "a comma, a bar or a closing brace, at byte 3"),
        ("{1|0", "a comma, a bar or a closing brace, at byte 4"),
        ("{1}", "a bar before the closing brace, at byte 2"),
        ("{2|1|0}", "braces, or more bars, to say which comes first, at byte 4"),
        ("1/0", "a power of two, at byte 2"),
        ("1/", "a power of two, at byte 2"),
        ("-", "a value, at byte 1"),
        ("1 +", "a value, at byte 3"),
        ("{1-|0}", "a value, at byte 3"),
        ("(1|0)", "a closing parenthesis, at byte 2"),
        ("(1, 2)", "one value between the parentheses, at byte 5"),
        ("±{}", "a bar before the closing brace, at byte 3"),
        ("Tiny()", "a value, at byte 5"),
        ("^<0>", "an exponent of 1 or more, at byte 2"),
        ("^[2>", "the bracket that closes the exponent, at byte 3"),
        ("^v", "the end, at byte 1"),
    ] {
        assert_eq!(refusal(text), format!("expected {message}"), "{text}");
    }
}

/// `{0|{0|...{0|-1}...}}`, which is canonical at any depth.
fn nested(depth: usize) -> String {
    format!("{}-1{}", "{0|".repeat(depth), "}".repeat(depth))
}

#[test]
fn text_past_a_limit_is_refused_with_its_place() {
    let wide = |count: usize| format!("{{{}0|}}", "0,".repeat(count - 1));
    assert_eq!((value(&wide(1000)), value(&nested(1000)).to_string()), (1.into(), nested(1000)));
    for (text, message) in [
        (&*nested(1001), "1000 levels of nesting, at byte 3000"),
        (&"{".repeat(1 << 22), "1000 levels of nesting, at byte 1000"),
        (&wide(1001), "1000 options on one side, at byte 2002"),
        (&" ".repeat(1 << 25), "16777216 bytes of text, at byte 16777216"),
        ("18446744073709551616", "64 binary digits in a whole number, at byte 0"),
        (&"9".repeat(500), "64 binary digits in a whole number, at byte 0"),
        ("1/2305843009213693952", "60 binary places in a fraction, at byte 0"),
        (&format!("1/{}", "9".repeat(50)), "60 binary places in a fraction, at byte 0"),
        ("{0|1/1152921504606846976}", "60 binary places in a fraction, at byte 24"),
        (&"(".repeat(5000), "1000 levels of nesting, at byte 1000"),
        ("^[1001]", "1000 ups or downs, at byte 0"),
        (&"^".repeat(1001), "1000 ups or downs, at byte 0"),
        (
            &(1..25).map(|n| format!("±{n}")).collect::<String>(),
            "16777216 bytes of text, at byte 0",
        ),
        ("1v1001", "1000 ups or downs, at byte 1"),
        ("{0|^1000}", "1000 ups or downs, at byte 8"),
        ("*4294967296", "32 binary digits in a nimber, at byte 0"),
        ("{1|*256}", "255 in a nimber within braces, at byte 7"),
    ] {
        assert_eq!(refusal(text), format!("the value has more than {message}"));
    }
}

#[test]
fn text_that_could_not_be_read_back_is_not_given_out() {
    let deep = Value::from_options([0.into()], [value(&nested(1000))]).unwrap();
    assert!(deep.try_to_string().unwrap_err().to_string().ends_with("levels of nesting"));
    assert_eq!(deep.to_string(), nested(1001));

    // Twenty-four switches have few positions, and text that doubles with each.
    let long: Value = (1..=24).map(|heat| value(&format!("±{heat}"))).sum();
    assert!(long.try_to_string().unwrap_err().to_string().ends_with("bytes of text"));
    assert_eq!(long.stop(Color::Blue).numerator(), 12);
    #[cfg(feature = "serde")]
    assert!(serde_json::to_string(&deep).is_err());
}

/// Raise the number of seeds for a longer run.
#[test]
fn damaged_text_gives_an_error_within_it_or_a_value_that_round_trips() {
    let pieces = "{ } | || , - / * ^ v ± ↑ 0 1 2 8 255 256 1000 4294967295 {|} {0|0} é \t \
        1152921504606846976 18446744073709551615 + +- ( ) ⇑ Tiny( Miny(1) ^<2> v[3] ±(0,*) -{1|0}";
    let pieces: Vec<&str> = pieces.split(' ').collect();
    let mut accepted = 0;
    for_seeds(20_000, |rng| {
        let mut marks: Vec<String> =
            random_value(rng, 2).to_string().chars().map(String::from).collect();
        for _ in 0..rng.usize(1..4) {
            let start = rng.usize(..=marks.len());
            let end = marks.len().min(start + rng.usize(..3));
            marks.splice(start..end, [pieces[rng.usize(..pieces.len())].into()]);
        }
        let text = marks.concat();
        match text.parse::<Value>() {
            Ok(game) => {
                assert_eq!(value(&game.to_string()), game, "{text}");
                assert_eq!((-&game).checked_temperature(), game.checked_temperature());
                accepted += 1;
            }
            Err(error) => assert!(text.is_char_boundary(error.offset().unwrap()), "{text}"),
        }
    });
    assert!(accepted > 2000);
}
