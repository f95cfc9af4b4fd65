//! The thermograph of one of Conway's values.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::svg::{Point, Svg};
use super::{BLUE, GRAY, INK, RED};
use crate::model::Color;
use crate::partizan::{Number, Value, ValueError};

/// Where the mast stands, where the tax is 0, and how far a wall may reach from there.
const FOOT: Point = [260, 290];
const REACH: i64 = 190;
/// A longer text would not fit the headline.
const LONGEST_NAME: usize = 36;

/// A value's thermograph, as SVG: what each player gets by moving first, as moves are taxed more.
///
/// The tax goes up, and by custom greater values lie to the left. The two walls meet at the mean
/// and the temperature, and the mast goes on from there.
///
/// ```
/// let picture = graph_games::draw::thermograph_svg(&"{2|-1/2}".parse()?)?;
/// assert!(picture.contains("temperature 5/4"));
/// # Ok::<(), graph_games::partizan::ValueError>(())
/// ```
///
/// # Errors
///
/// A corner of a wall is past the [limits](Value#limits) of a number.
pub fn thermograph_svg(value: &Value) -> Result<String, ValueError> {
    let (walls, mean, temperature) = (value.walls()?, value.mean(), value.temperature());
    let name = value.try_to_string().ok().filter(|name| name.len() <= LONGEST_NAME);
    let headline = name.map_or("Thermograph".into(), |name| format!("Thermograph of {name}"));
    let mut svg = Svg::blank(0, [2 * FOOT[0], FOOT[1] + 60], &headline);

    // No wall is wider than it is high, so one scale serves both axes.
    let height = temperature.units().max(1);
    let scaled = |units: i128| (units as f64 / height as f64 * REACH as f64) as i64;
    let point = |[value, tax]: [Number; 2]| {
        [FOOT[0] - scaled(value.units() - mean.units()), FOOT[1] - scaled(tax.units())]
    };
    svg.line([[30, FOOT[1]], [2 * FOOT[0] - 30, FOOT[1]]], GRAY, 1);
    let top = point([mean, temperature.max(Number::default())]);
    svg.line([top, [FOOT[0], FOOT[1] - REACH - 45]], INK, 3);
    let label = |anchor| format!("font-size=\"13\" text-anchor=\"{anchor}\"");
    svg.text([FOOT[0] + 10, FOOT[1] - REACH - 30], &label("start"), format!("mean {mean}"));
    svg.text(
        [FOOT[0] + 10, FOOT[1] - REACH - 12],
        &label("start"),
        format!("temperature {temperature}"),
    );

    for (side, anchor) in [(Color::Blue, "end"), (Color::Red, "start")] {
        let corners: Vec<Point> = walls[side].iter().copied().map(point).collect();
        let sample = svg.line_key(&format!("what {side} gets by moving first"));
        for ends in corners.windows(2).map(|pair| [pair[0], pair[1]]).chain([sample]) {
            match side {
                Color::Blue => svg.line(ends, BLUE, 3),
                Color::Red => svg.dashed_line(ends, RED, 3),
            }
        }
        if value.stop(Color::Blue) != value.stop(Color::Red) {
            svg.text([corners[0][0], FOOT[1] + 20], &label(anchor), value.stop(side));
        } else if side == Color::Blue {
            svg.text([FOOT[0], FOOT[1] + 20], &label("middle"), mean);
        }
    }
    Ok(svg.finish())
}
