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

/// The messages of one language.
pub struct Messages(FluentBundle<FluentResource>);

impl Messages {
    pub fn load(language: &str) -> Result<Self> {
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse()?]);
        // Direction marks would end up in PDN comments.
        bundle.set_use_isolating(false);
        for folder in [FALLBACK, language].map(|name| format!("{name}/")) {
            for path in Locales::iter().filter(|path| path.starts_with(&folder)) {
                let file = Locales::get(&path).with_context(|| format!("cannot read {path}"))?;
                let resource = FluentResource::try_new(String::from_utf8(file.data.into_owned())?)
                    .map_err(|(_, errors)| anyhow!("{path} is not valid Fluent: {errors:?}"))?;
                bundle.add_resource_overriding(resource);
            }
        }
        Ok(Self(bundle))
    }

    /// Fails if the message, or a variable that it uses, is missing.
    pub fn format(&self, id: &str, variables: &[(&str, FluentValue<'_>)]) -> Result<String> {
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let pattern = pattern.with_context(|| format!("the message {id} is missing"))?;
        let (variables, mut errors) =
            (FluentArgs::from_iter(variables.iter().cloned()), Vec::new());
        let text = self.0.format_pattern(pattern, Some(&variables), &mut errors).into_owned();
        ensure!(errors.is_empty(), "the message {id} cannot be written: {errors:?}");
        Ok(text)
    }
}
