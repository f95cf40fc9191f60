//! The website's translations, for commands that write sentences in a chosen language.

use std::collections::BTreeSet;

use anyhow::{Context, Result, anyhow, ensure};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

#[derive(rust_embed::Embed)]
#[folder = "web/locales/"]
struct Locales;

/// The language that stands in for messages that are not yet translated.
pub const FALLBACK: &str = "en";

/// The names of the locale folders.
pub fn languages() -> BTreeSet<String> {
    Locales::iter().filter_map(|path| Some(path.split_once('/')?.0.to_owned())).collect()
}

type Bundle = FluentBundle<FluentResource>;

/// The messages of one language.
pub struct Messages {
    own: Bundle,
    /// A bundle of its own, so that no sentence is put together from two languages.
    fallback: Bundle,
}

impl Messages {
    pub fn load(language: &str) -> Result<Self> {
        Ok(Self { own: load_bundle(language)?, fallback: load_bundle(FALLBACK)? })
    }

    /// Fails if English lacks the message too, or if a variable that it uses is missing.
    pub fn format(&self, id: &str, variables: &[(&str, FluentValue<'_>)]) -> Result<String> {
        let variables = FluentArgs::from_iter(variables.iter().cloned());
        format(&self.own, id, &variables).or_else(|_| format(&self.fallback, id, &variables))
    }
}

fn load_bundle(language: &str) -> Result<Bundle> {
    let mut bundle = FluentBundle::new_concurrent(vec![language.parse()?]);
    // Direction marks would end up in PDN comments.
    bundle.set_use_isolating(false);
    let folder = format!("{language}/");
    for path in Locales::iter().filter(|path| path.starts_with(&folder) && path.ends_with(".ftl")) {
        let file = Locales::get(&path).with_context(|| format!("cannot read {path}"))?;
        let resource = FluentResource::try_new(String::from_utf8(file.data.into_owned())?)
            .map_err(|(_, errors)| anyhow!("{path} is not valid Fluent: {errors:?}"))?;
        bundle.add_resource_overriding(resource);
    }
    Ok(bundle)
}

fn format(bundle: &Bundle, id: &str, variables: &FluentArgs<'_>) -> Result<String> {
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    let pattern = pattern.with_context(|| format!("the message {id} is missing"))?;
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(variables), &mut errors).into_owned();
    ensure!(errors.is_empty(), "the message {id} cannot be written: {errors:?}");
    Ok(text)
}

#[test]
fn english_stands_in_for_a_missing_translation() {
    let text = Messages::load("nl").unwrap().format("coach-better", &[("move", "9-13".into())]);
    assert_eq!(text.unwrap(), "9-13 was better.");
}
