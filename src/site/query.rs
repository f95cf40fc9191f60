//! Reads the position, game or puzzle that a link's query names, as the pages do (docs/links.md).

use std::{borrow::Cow, collections::HashMap};

use anyhow::{Context, Result, bail};
use naname_rules::{Color, Game, Position, Square, Variant};
use url::form_urlencoded;

/// Several times the longest real game. A longer one gets its page's usual preview.
const MAX_PLIES: usize = 1000;

pub struct Query<'a>(HashMap<Cow<'a, str>, Cow<'a, str>>);

impl<'a> Query<'a> {
    pub fn parse(text: &'a str) -> Self {
        let mut values = HashMap::new();
        for (name, value) in form_urlencoded::parse(text.as_bytes()) {
            values.entry(name).or_insert(value);
        }
        Self(values)
    }

    /// An empty value counts as none.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| &**value).filter(|value| !value.is_empty())
    }

    pub fn color(&self, name: &str) -> Result<Option<Color>> {
        match self.get(name) {
            None => Ok(None),
            Some("white") => Ok(Some(Color::White)),
            Some("black") => Ok(Some(Color::Black)),
            Some(_) => bail!("it must be white or black"),
        }
    }

    fn variant(&self) -> Result<Variant> {
        self.get("variant").map_or(Ok(Variant::default()), str::parse).context("bad variant")
    }

    pub fn position(&self) -> Result<Position> {
        let variant = self.variant()?;
        let Some(fen) = self.get("fen") else { return Ok(Position::start(variant)) };
        Position::from_fen(variant, fen).context("bad fen")
    }

    pub fn game(&self) -> Option<Game> {
        let moves = self.get("moves")?.split_whitespace();
        let is_short = moves.clone().nth(MAX_PLIES).is_none();
        is_short.then(|| Game::replay(self.position().ok()?, moves).ok())?
    }

    /// The first position of the puzzle, whose id `web/src/model/puzzles/puzzleId.ts` wrote.
    pub fn puzzle(&self) -> Option<Position> {
        let variant = self.variant().ok()?;
        let (fields, checksum) = self.get("id")?.rsplit_once('-')?;
        let expected = fnv1a(&format!("{}-{fields}", variant.name())) % 36_u32.pow(3);
        let fields: Vec<&str> = fields.split('-').collect();
        let ["1", turn, white_men, white_kings, black_men, black_kings, ..] = fields[..] else {
            return None;
        };
        if u32::from_str_radix(checksum, 36) != Ok(expected) {
            return None;
        }
        let list = |men: &str, kings: &str| {
            let pieces = men.chars().map(|it| ("", it)).chain(kings.chars().map(|it| ("K", it)));
            let names = pieces.map(|(role, letter)| {
                Some(format!("{role}{}", square(variant, letter)?.name(variant)))
            });
            Some(names.collect::<Option<Vec<_>>>()?.join(","))
        };
        let (white, black) = (list(white_men, white_kings)?, list(black_men, black_kings)?);
        Position::from_fen(variant, &format!("{}:W{white}:B{black}", turn.to_uppercase())).ok()
    }
}

/// Letters stand for the playable squares in the order of their numbers.
fn square(variant: Variant, letter: char) -> Option<Square> {
    let place = ('a'..='z').chain('A'..='Z').position(|it| it == letter)?;
    variant.numbered_squares().nth(place)
}

fn fnv1a(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzles_letters_follow_each_variants_numbers() {
        for &variant in Variant::ALL {
            let fields = "1-w-u--j-";
            let checksum = fnv1a(&format!("{variant}-{fields}")) % 36_u32.pow(3);
            let digit = |place| char::from_digit(checksum / 36_u32.pow(place) % 36, 36).unwrap();
            let query = format!(
                "variant={variant}&id={fields}-{}",
                String::from_iter([2, 1, 0].map(digit))
            );
            assert_eq!(
                Query::parse(&query).puzzle(),
                Position::from_fen(variant, "W:W21:B10").ok()
            );
        }
    }
}
