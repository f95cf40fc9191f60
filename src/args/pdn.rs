//! The arguments of the commands that read a PDN file.

use std::{
    fs::File,
    io::{self, Read},
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow};
use naname_pdn::{Encoding, Entry, Reader};
use naname_rules::Variant;

use crate::args::position::variant_parser;

#[derive(clap::Args)]
pub struct PdnArgs {
    /// The PDN file, or - for standard input
    file: PathBuf,

    /// The rules of games whose GameType is missing or wrong [default: worked out from each game]
    #[arg(long, value_parser = variant_parser(), ignore_case = true)]
    variant: Option<Variant>,

    /// Such as utf-8, windows-1251, cp866, latin1 or shift_jis [default: UTF-8, or else a guess]
    #[arg(long)]
    encoding: Option<Encoding>,
}

impl PdnArgs {
    /// The games of the file, or an error if it has none. If the encoding had to be guessed, a note
    /// on standard error names it.
    pub fn games(&self) -> Result<impl Iterator<Item = Result<Entry>>> {
        let (input, name): (Box<dyn Read>, String) = if self.file.as_os_str() == "-" {
            (Box::new(io::stdin().lock()), "standard input".into())
        } else {
            let name = self.file.display().to_string();
            (Box::new(File::open(&self.file).with_context(|| format!("cannot open {name}"))?), name)
        };
        let mut reader = Reader::new(input).variant(self.variant).encoding(self.encoding);
        let (mut first, mut guess_reported) = (true, false);
        Ok(std::iter::from_fn(move || {
            let next =
                reader.next().map(|entry| entry.with_context(|| format!("cannot read {name}")));
            if let Some(encoding) = reader.guessed_encoding().filter(|_| !guess_reported) {
                eprintln!("note: {name} was read as {encoding}; --encoding overrules that");
                guess_reported = true;
            }
            let first = std::mem::take(&mut first);
            next.or_else(|| {
                first.then(|| Err(anyhow!("{name} holds no game: it has no tag, FEN or move")))
            })
        }))
    }
}
