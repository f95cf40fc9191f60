//! Gives a link to a game, a tournament, a puzzle or a position a preview of its own, on a server.

use std::{collections::HashMap, sync::LazyLock};

use anyhow::{Context, Result};
use naname_rules::{Color, Position};
use naname_server::{BOARD_PICTURE, Previews, Stage, Summary};
use url::form_urlencoded::{self, Serializer};

use super::{
    head::{Head, split_path},
    picture::Painter,
    query::Query,
    words::{self, Words},
};
use crate::{
    args::public_url::PublicUrl,
    output::messages::{Messages, languages},
};

pub struct LinkPreviews {
    url: Option<PublicUrl>,
    messages: HashMap<String, Messages>,
    /// It takes a few megabytes, so it is loaded only once a picture is asked for.
    painter: LazyLock<Result<Painter>>,
}

struct Preview {
    words: Words,
    position: Position,
    bottom: Color,
    /// The link, within the site. Some chat apps fetch this and preview it instead.
    address: String,
}

impl LinkPreviews {
    pub fn new(url: Option<&PublicUrl>) -> Result<Self> {
        let load = |language: String| Messages::load(&language).map(|it| (language, it));
        let messages = languages().into_iter().map(load).collect::<Result<_>>()?;
        Ok(Self { url: url.cloned(), messages, painter: LazyLock::new(Painter::load) })
    }

    fn apply(&self, html: &str, Preview { words, position, bottom, address }: Preview) -> Head {
        let mut head = Head::new(html);
        head.set_property("og:title", &words.title);
        head.set_property("og:description", &words.description);
        if let Some(url) = &self.url {
            let query = Serializer::new(String::new())
                .append_pair("variant", position.variant().name())
                .append_pair("fen", &position.fen())
                .append_pair("bottom", bottom.name())
                .finish();
            head.set_property("og:url", &format!("{url}{address}"));
            head.set_picture(&format!("{url}{BOARD_PICTURE}?{query}"));
        }
        head
    }

    fn draw(&self, query: &Query<'_>) -> Result<Vec<u8>> {
        let position = query.position()?;
        let bottom = query.color("bottom").context("bad bottom")?.unwrap_or(position.turn());
        let painter = self.painter.as_ref().map_err(|error| anyhow::anyhow!("{error:#}"))?;
        painter.draw(&position, bottom)
    }
}

impl Previews for LinkPreviews {
    fn page(&self, path: &str, html: &str, text: &str) -> Option<String> {
        let ((language, name), query) = (split_path(path), Query::parse(text));
        let messages = self.messages.get(language)?;
        let side = query.color("side").unwrap_or_default();
        let (words, position, bottom) = match name {
            "puzzles" => {
                let position = query.puzzle()?;
                (words::of_puzzle(messages, &position), position, position.turn())
            }
            "analysis" | "review" if query.get("moves").is_some() => {
                let game = query.game()?;
                let bottom = side.unwrap_or(game.start().turn());
                (words::of_moves(messages, &game), *game.position(), bottom)
            }
            "analysis" if query.get("fen").is_some() => {
                let position = query.position().ok()?;
                (words::of_position(messages, &position), position, position.turn())
            }
            "" | "play" | "endgames" if query.get("fen").is_some() => {
                let position = query.position().ok()?;
                (words::of_start(messages, &position), position, side.unwrap_or(position.turn()))
            }
            _ => return None,
        };
        let pairs = form_urlencoded::parse(text.as_bytes());
        let query = Serializer::new(String::new()).extend_pairs(pairs).finish();
        let address = format!("{language}/{name}?{query}");
        Some(self.apply(html, Preview { words: words.ok()?, position, bottom, address }).finish())
    }

    fn live_page(&self, path: &str, html: &str, query: &str, summary: &Summary) -> Option<String> {
        // The page is in its visitor's language. A chat app's crawler has none that matters, so
        // the link names the sender's.
        let query = Query::parse(query);
        let (language, messages) = (query.get("lang").into_iter().chain([split_path(path).0]))
            .find_map(|language| self.messages.get_key_value(language))?;
        let (words, position, free, place) = match summary {
            Summary::Game(game) => {
                let free = if let Stage::Waiting(free) = game.stage { Some(free) } else { None };
                (
                    words::of_online_game(messages, game),
                    game.position,
                    free,
                    format!("g/{}", game.id),
                )
            }
            Summary::Tournament { id, name, variant, entry_open } => {
                let start = Position::start(*variant);
                (
                    words::of_tournament(messages, name, &start, *entry_open),
                    start,
                    None,
                    format!("t/{id}"),
                )
            }
        };
        let bottom = free.unwrap_or(position.variant().first_mover());
        let address = format!("{place}?lang={language}");
        let mut head = self.apply(html, Preview { words: words.ok()?, position, bottom, address });
        if let Some(url) = &self.url {
            head.set_canonical(&format!("{url}{place}"));
        }
        Some(head.finish())
    }

    fn board_picture(&self, query: &str) -> Result<Vec<u8>, String> {
        self.draw(&Query::parse(query)).map_err(|error| format!("{error:#}"))
    }
}
