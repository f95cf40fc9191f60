// Generated from crates/rules/src/variant by `cargo xtask site`.

export const VARIANTS = ["english", "russian", "brazilian", "international", "pool", "italian", "spanish", "czech"] as const;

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
  /** A man may capture a king. */
  menCaptureKings: boolean;
  /** A king's capture comes before a man's. */
  kingMustCapture: boolean;
  /** Of equal captures, the most kings must be taken. */
  mostKings: boolean;
  /** Of equal captures, a king must be taken soonest. */
  kingsFirst: boolean;
  /** The playing corner is at each player's right. */
  mirrored: boolean;
}

export const VARIANT_RULES: Record<Variant, VariantRules> = {
  english: { size: 8, algebraic: false, kingsFly: false, majorityRule: false, menCaptureBackwards: false, crownsInPassing: false, menCaptureKings: true, kingMustCapture: false, mostKings: false, kingsFirst: false, mirrored: false },
  russian: { size: 8, algebraic: true, kingsFly: true, majorityRule: false, menCaptureBackwards: true, crownsInPassing: true, menCaptureKings: true, kingMustCapture: false, mostKings: false, kingsFirst: false, mirrored: false },
  brazilian: { size: 8, algebraic: true, kingsFly: true, majorityRule: true, menCaptureBackwards: true, crownsInPassing: false, menCaptureKings: true, kingMustCapture: false, mostKings: false, kingsFirst: false, mirrored: false },
  international: { size: 10, algebraic: false, kingsFly: true, majorityRule: true, menCaptureBackwards: true, crownsInPassing: false, menCaptureKings: true, kingMustCapture: false, mostKings: false, kingsFirst: false, mirrored: false },
  pool: { size: 8, algebraic: false, kingsFly: true, majorityRule: false, menCaptureBackwards: true, crownsInPassing: false, menCaptureKings: true, kingMustCapture: false, mostKings: false, kingsFirst: false, mirrored: false },
  italian: { size: 8, algebraic: false, kingsFly: false, majorityRule: true, menCaptureBackwards: false, crownsInPassing: false, menCaptureKings: false, kingMustCapture: true, mostKings: true, kingsFirst: true, mirrored: true },
  spanish: { size: 8, algebraic: false, kingsFly: true, majorityRule: true, menCaptureBackwards: false, crownsInPassing: false, menCaptureKings: true, kingMustCapture: false, mostKings: true, kingsFirst: false, mirrored: true },
  czech: { size: 8, algebraic: true, kingsFly: true, majorityRule: false, menCaptureBackwards: false, crownsInPassing: false, menCaptureKings: true, kingMustCapture: true, mostKings: false, kingsFirst: false, mirrored: false },
};
