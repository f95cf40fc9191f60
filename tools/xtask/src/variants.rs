//! Writes the list of variants and their rules as TypeScript, so that the page has no list of its own.

use anyhow::Result;
use naname_rules::Variant;
use xshell::Shell;

use crate::wasm::GENERATED;

/// A field of the page's `VariantRules`: its name, its comment, and how to get its value.
type Flag = (&'static str, &'static str, fn(Variant) -> bool);

const FLAGS: &[Flag] = &[
    ("algebraic", "Squares are written `a1` to `h8`, not as numbers.", Variant::is_algebraic),
    ("kingsFly", "A king moves and captures at any distance.", Variant::kings_fly),
    ("majorityRule", "A capture must take the most pieces.", Variant::majority_rule),
    ("menCaptureBackwards", "A man may also capture backwards.", Variant::men_capture_backwards),
    ("crownsInPassing", "A man can be crowned in mid-capture.", Variant::crowns_in_passing),
    ("menCaptureKings", "A man may capture a king.", Variant::men_capture_kings),
    ("kingMustCapture", "A king's capture comes before a man's.", Variant::king_must_capture),
    ("mostKings", "Of equal captures, the most kings must be taken.", Variant::takes_most_kings),
    ("kingsFirst", "Of equal captures, a king must be taken soonest.", Variant::takes_kings_first),
    ("mirrored", "The playing corner is at each player's right.", Variant::is_mirrored),
];

pub fn write(sh: &Shell) -> Result<()> {
    Ok(sh.write_file(format!("{GENERATED}/variants.ts"), typescript())?)
}

fn typescript() -> String {
    let names: Vec<&str> = Variant::ALL.iter().map(|variant| variant.name()).collect();
    let default = Variant::default().name();
    let fields: Vec<String> = FLAGS
        .iter()
        .map(|(name, comment, _)| format!("  /** {comment} */\n  {name}: boolean;\n"))
        .collect();
    let rows: Vec<String> = Variant::ALL.iter().copied().map(rules_row).collect();
    let (fields, rows) = (fields.concat(), rows.concat());
    format!(
        "// Generated from crates/rules/src/variant by `cargo xtask site`.

export const VARIANTS = {names:?} as const;

export type Variant = (typeof VARIANTS)[number];

/** What a visitor gets before choosing one. */
export const DEFAULT_VARIANT: Variant = {default:?};

export interface VariantRules {{
  /** The squares along one edge of the board. */
  size: number;
{fields}}}

export const VARIANT_RULES: Record<Variant, VariantRules> = {{
{rows}}};
"
    )
}

fn rules_row(variant: Variant) -> String {
    let flags: Vec<String> =
        FLAGS.iter().map(|(name, _, value)| format!("{name}: {}", value(variant))).collect();
    format!("  {variant}: {{ size: {}, {} }},\n", variant.size(), flags.join(", "))
}
