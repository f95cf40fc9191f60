//! What `set-param` can change. A new parameter is one more entry in [`PARAMS`].

use std::{collections::BTreeMap, fs::File, io::Read, path::Path, sync::Arc};

use naname_engine::{Engine, Evaluation, Weights};
use naname_rules::Variant;
use naname_tables::{Cache, Folder, Tables, unstable::warn_on_stderr};

use crate::{
    Message,
    book::Books,
    memory,
    notation::{NORMAL, variant_names},
};

/// The engine, with the values of its parameters.
pub(crate) struct ConfiguredEngine {
    pub(crate) engine: Engine,
    pub(crate) variant: Variant,
    pub(crate) books: Books,
    hash_megabytes: usize,
    folder: Option<Folder>,
    cache: Cache,
    /// The variant whose tables were last opened from `folder`.
    opened: Option<Variant>,
    /// The parameters that affect the result of a search and whose last value was refused, each
    /// with the reason.
    refused: BTreeMap<&'static str, String>,
}

enum Kind {
    Bool {
        set: fn(&mut ConfiguredEngine, bool),
    },
    Int {
        min: usize,
        max: usize,
        set: fn(&mut ConfiguredEngine, usize) -> Result<(), String>,
    },
    /// With no `choices`, any text is handed to `set`.
    Text {
        choices: fn() -> Vec<&'static str>,
        set: fn(&mut ConfiguredEngine, &str) -> Result<(), String>,
    },
}

struct Param {
    name: &'static str,
    default: &'static str,
    kind: Kind,
}

const PARAMS: &[Param] = &[
    Param {
        name: "variant",
        default: "normal",
        kind: Kind::Text {
            choices: variant_names,
            set: |configured, name| {
                configured.variant = name.parse().unwrap_or(NORMAL);
                Ok(())
            },
        },
    },
    Param {
        name: "threads",
        default: "1",
        kind: Kind::Int {
            min: 1,
            max: 256,
            set: |configured, count| {
                configured.engine.set_threads(count);
                Ok(())
            },
        },
    },
    Param {
        name: "table-size",
        default: "16",
        kind: Kind::Int { min: 1, max: 16_384, set: resize_hash },
    },
    Param {
        name: "evaluation",
        default: "learned",
        kind: Kind::Text {
            choices: || vec!["learned", "built-in", "material"],
            set: |configured, name| {
                configured.engine.set_evaluation(match name {
                    "built-in" => Evaluation::BuiltIn,
                    "material" => Evaluation::Material,
                    _ => Evaluation::Learned,
                });
                Ok(())
            },
        },
    },
    Param {
        name: "weights",
        default: "none",
        kind: Kind::Text { choices: Vec::new, set: load_weights },
    },
    Param {
        name: "book",
        default: "false",
        kind: Kind::Bool { set: |configured, is_on| configured.books.is_on = is_on },
    },
    Param {
        name: "book-file",
        default: "none",
        kind: Kind::Text {
            choices: Vec::new,
            set: |configured, path| configured.books.set_file(path),
        },
    },
    Param {
        name: "tables",
        default: "cache",
        kind: Kind::Text { choices: Vec::new, set: choose_tables },
    },
    Param {
        name: "tables-memory",
        default: "256",
        kind: Kind::Int {
            min: Cache::MIN_MEGABYTES,
            max: Cache::MAX_MEGABYTES,
            set: |configured, megabytes| {
                configured.close_tables();
                configured.cache = Cache::new(megabytes);
                Ok(())
            },
        },
    },
];

/// The most bytes read from a weight file, so that a wrong path cannot fill the memory. Real files
/// are several times smaller.
const MAX_WEIGHTS_BYTES: u64 = 16 << 20;

/// If the memory cannot be had, the earlier size stays in force.
fn resize_hash(configured: &mut ConfiguredEngine, megabytes: usize) -> Result<(), String> {
    let (engine, before) = (&mut configured.engine, configured.hash_megabytes);
    // This frees the old table, whose memory then counts as free.
    engine.set_hash_size(megabytes);
    let outcome = match memory::free_bytes().map(|bytes| bytes >> 20) {
        Some(free) if free < megabytes as u64 => {
            Err(format!("only {free} MB of memory are free for a hash table of {megabytes} MB"))
        }
        _ => engine.reserve_hash().map_err(|error| error.to_string()),
    };
    match outcome {
        Ok(()) => configured.hash_megabytes = megabytes,
        Err(_) => engine.set_hash_size(before),
    }
    outcome.map_err(|reason| format!("{reason}, so table-size stays {before}"))
}

fn load_weights(configured: &mut ConfiguredEngine, path: &str) -> Result<(), String> {
    if path != "none" {
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(MAX_WEIGHTS_BYTES).read_to_end(&mut bytes));
        read.map_err(|error| format!("{path}: {error}"))?;
        let weights = Weights::from_bytes(&bytes).map_err(|error| format!("{path}: {error}"))?;
        configured.engine.set_weights(weights);
    }
    Ok(())
}

fn choose_tables(configured: &mut ConfiguredEngine, place: &str) -> Result<(), String> {
    configured.folder = match place {
        "none" => None,
        "cache" => Folder::of_user(),
        _ if Path::new(place).is_dir() => Some(Folder::new(place)),
        _ => return Err(format!("{place} is not a folder")),
    };
    configured.close_tables();
    Ok(())
}

impl ConfiguredEngine {
    /// Every parameter has its default.
    pub(crate) fn new() -> Self {
        let mut configured = Self {
            engine: Engine::new(),
            variant: NORMAL,
            books: Books::default(),
            hash_megabytes: 16,
            folder: None,
            cache: Cache::default(),
            opened: None,
            refused: BTreeMap::new(),
        };
        for param in PARAMS {
            let outcome = configured.set(param.name, Some(param.default));
            // `make_ready` reports it if even the default hash table cannot be had.
            debug_assert!(outcome.is_ok() || param.name == "table-size");
        }
        configured
    }

    /// Opens the variant's book and endgame tables, unless that is done.
    pub(crate) fn open_files(&mut self) {
        let variant = self.variant;
        // Reading the book now keeps that time off the first move's clock.
        self.books.get(variant);
        if self.opened != Some(variant) {
            self.close_tables();
            if let Some(folder) = &self.folder {
                let tables = folder.open_with_cache(variant, &self.cache, warn_on_stderr);
                self.engine.set_tables(Arc::new(tables));
            }
            self.opened = Some(variant);
        }
    }

    /// Frees the files and the memory of the tables that were last opened.
    fn close_tables(&mut self) {
        if let Some(variant) = self.opened.take() {
            self.engine.set_tables(Arc::new(Tables::new(variant)));
        }
    }

    /// An unknown name is ignored, since clients also send other engines' parameters.
    pub(crate) fn set(&mut self, name: &str, value: Option<&str>) -> Result<(), String> {
        let value = value.ok_or_else(|| "set-param needs a name and a value".to_owned());
        let Some(param) = PARAMS.iter().find(|param| param.name == name) else {
            return value.map(drop);
        };
        let outcome = value.and_then(|value| param.apply(self, value));
        // A refused number or switch affects only speed or the choice of opening, so searches may go
        // on. A refused text would leave the wrong variant or evaluation in use, so it blocks them.
        match (&outcome, &param.kind) {
            (Err(reason), Kind::Text { .. }) => self.refused.insert(param.name, reason.clone()),
            _ => self.refused.remove(param.name),
        };
        outcome
    }

    /// Fails if a refused parameter means that a search would not use the rules or the evaluation
    /// that the client asked for, or if its hash table cannot be had.
    pub(crate) fn make_ready(&mut self) -> Result<(), String> {
        match self.refused.first_key_value() {
            Some((name, reason)) => Err(format!("set {name} again before a search: {reason}")),
            None => self.engine.reserve_hash().map_err(|error| error.to_string()),
        }
    }
}

impl Param {
    fn apply(&self, configured: &mut ConfiguredEngine, value: &str) -> Result<(), String> {
        let name = self.name;
        match self.kind {
            Kind::Bool { set } => {
                set(configured, value.parse().or(Err(format!("{name} is true or false")))?);
                Ok(())
            }
            Kind::Int { min, max, set } => {
                let number = value.parse().ok().filter(|number| (min..=max).contains(number));
                set(
                    configured,
                    number.ok_or(format!("{name} is a whole number from {min} to {max}"))?,
                )
            }
            Kind::Text { choices, set } if choices().is_empty() || choices().contains(&value) => {
                set(configured, value)
            }
            Kind::Text { choices, .. } => Err(format!("{name} is one of {}", choices().join(", "))),
        }
    }
}

/// A `param` line for each parameter.
pub(crate) fn declarations() -> impl Iterator<Item = Message> {
    PARAMS.iter().map(|param| {
        let line = Message::new("param").with("name", param.name).with("value", param.default);
        match param.kind {
            Kind::Bool { .. } => line.with("type", "bool"),
            Kind::Int { min, max, .. } => {
                line.with("type", "int").with("min", min).with("max", max)
            }
            Kind::Text { choices, .. } if choices().is_empty() => line.with("type", "string"),
            Kind::Text { choices, .. } => {
                line.with("type", "enum").with("values", choices().join(" "))
            }
        }
    })
}
