// Generated from crates/rules/src/variant by `cargo xtask site`.

export const VARIANTS = ["english", "russian", "brazilian", "international"] as const;

export type Variant = (typeof VARIANTS)[number];

/** What a visitor gets before choosing one. */
export const DEFAULT_VARIANT: Variant = "english";

export interface VariantRules {
  /** The squares along one edge of the board. */
  size: number;
  /** Squares are written `a1` to `h8`, not as numbers. */
  algebraic: boolean;
  /** A king moves and captures at any distance. */
  kingsFly: boolean;
  /** A capture must take the most pieces. */
  majorityRule: boolean;
  /** A man may also capture backwards. */
  menCaptureBackwards: boolean;
  /** A man can be crowned in mid-capture. */
  crownsInPassing: boolean;
}

export const VARIANT_RULES: Record<Variant, VariantRules> = {
  english: { size: 8, algebraic: false, kingsFly: false, majorityRule: false, menCaptureBackwards: false, crownsInPassing: false },
  russian: { size: 8, algebraic: true, kingsFly: true, majorityRule: false, menCaptureBackwards: true, crownsInPassing: true },
  brazilian: { size: 8, algebraic: true, kingsFly: true, majorityRule: true, menCaptureBackwards: true, crownsInPassing: false },
  international: { size: 10, algebraic: false, kingsFly: true, majorityRule: true, menCaptureBackwards: true, crownsInPassing: false },
};
