//! The four games of the `value` command, and how their values are printed.

use graph_games::impartial::Nimber;
use graph_games::partizan::Value;
use graph_games::search::{Budget, SearchError};
use graph_games::{ArcKaylesGame, ColGame, NodeKaylesGame, SnortGame};
use serde::Serialize;

use crate::notation::Game;
use crate::output::Provable;

pub trait Valued: Game + Provable {
    type Value: Printed;

    fn value(&self, budget: Budget) -> Result<Self::Value, SearchError>;

    /// A proof of the nimber, or else of the winner.
    fn prove_value(&self, budget: Budget) -> Result<Self::Certificate, SearchError> {
        self.try_certificate(budget)
    }

    fn verify_value(&self, _proof: &Self::Certificate) -> Option<Nimber> {
        None
    }
}

macro_rules! kayles {
    ($($game:ty),+) => {$(
        impl Valued for $game {
            type Value = Nimber;

            fn value(&self, budget: Budget) -> Result<Nimber, SearchError> {
                self.try_nimber(budget)
            }

            fn prove_value(&self, budget: Budget) -> Result<Self::Certificate, SearchError> {
                self.try_nimber_certificate(budget)
            }

            fn verify_value(&self, proof: &Self::Certificate) -> Option<Nimber> {
                self.verify_nimber(proof).ok()
            }
        }
    )+};
}

kayles!(NodeKaylesGame, ArcKaylesGame);

impl Valued for SnortGame {
    type Value = Value;

    fn value(&self, budget: Budget) -> Result<Value, SearchError> {
        self.try_value(budget)
    }
}

impl Valued for ColGame {
    type Value = Value;

    fn value(&self, budget: Budget) -> Result<Value, SearchError> {
        self.try_value(budget)
    }
}

/// A nimber, or one of Conway's values.
pub trait Printed {
    const NAME: &str;

    fn text(&self) -> Result<String, String>;
    fn json(&self) -> impl Serialize;

    fn picture(&self) -> Result<String, String> {
        Err(format!("a {} has no picture", Self::NAME))
    }
}

impl Printed for Nimber {
    const NAME: &str = "nimber";

    fn text(&self) -> Result<String, String> {
        Ok(self.get().to_string())
    }

    fn json(&self) -> impl Serialize {
        std::collections::BTreeMap::from([(Self::NAME, *self)])
    }
}

impl Printed for Value {
    const NAME: &str = "value";

    fn text(&self) -> Result<String, String> {
        self.try_to_string()
            .map_err(|error| format!("{error}; --json gives its temperature and winner"))
    }

    fn picture(&self) -> Result<String, String> {
        graph_games::draw::thermograph_svg(self).map_err(|error| error.to_string())
    }

    fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Keys {
            value: Option<String>,
            mean: Option<String>,
            temperature: Option<String>,
        }

        Keys {
            value: self.try_to_string().ok(),
            mean: self.checked_mean().map(|mean| mean.to_string()),
            temperature: self.checked_temperature().map(|temperature| temperature.to_string()),
        }
    }
}
