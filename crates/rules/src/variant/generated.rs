//! The types and the dispatch that are generated from the [list of variants](super::list).

use super::{list, spec::Spec};
use crate::movegen::{Rules, Sealed};

macro_rules! define_variants {
    (() $($(#[doc = $doc:literal])* $Name:ident = $SPEC:ident,)*) => {
        /// A rule set.
        ///
        /// ```
        /// use naname_rules::Variant;
        ///
        /// let variant: Variant = "russian".parse()?;
        /// assert_eq!(variant.size(), 8);
        /// assert!(variant.kings_fly() && !variant.majority_rule());
        /// # Ok::<(), naname_rules::UnknownVariant>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
        #[non_exhaustive]
        pub enum Variant {
            $($(#[doc = $doc])* $Name,)*
        }

        /// [`Variant`] without `#[non_exhaustive]`. Naname's other crates match on this, with no `_`
        /// arm, so that they do not compile until a new variant has its data.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum KnownVariant {
            $($(#[doc = $doc])* $Name,)*
        }

        impl Variant {
            /// Every variant.
            pub const ALL: &[Self] = &[$(Self::$Name),*];

            /// The same variant, for an exhaustive match.
            #[doc(hidden)]
            #[inline(always)]
            pub const fn known(self) -> KnownVariant {
                match self {
                    $(Self::$Name => KnownVariant::$Name,)*
                }
            }

            #[inline(always)]
            pub(crate) const fn spec(self) -> &'static Spec {
                match self {
                    $(Self::$Name => &list::$SPEC,)*
                }
            }
        }

        /// Each variant as a type.
        pub mod rule_types {
            use super::{Rules, Sealed, Variant};
            $(
                $(#[doc = $doc])*
                #[derive(Clone, Copy, Debug)]
                pub struct $Name;

                impl Sealed for $Name {}

                impl Rules for $Name {
                    const VARIANT: Variant = Variant::$Name;
                }
            )*
        }

        const _: () = {$(
            assert!(matches!(list::$SPEC.size, 8 | 10), "a bitboard holds 8x8 or 10x10");
            assert!(
                list::$SPEC.size == 8
                    || !list::$SPEC.mirrored
                        && matches!(Variant::$Name.numbered_from(), crate::Color::Black),
                "only 8x8 can be numbered in another way",
            );
            assert!(
                list::$SPEC.name.eq_ignore_ascii_case(stringify!($Name)),
                "serde writes the variant's identifier, which must therefore be its name",
            );
        )*};
    };
}

crate::__variant_list!(define_variants, ());

/// Evaluates an expression with a type name bound to the [`Rules`] of a run-time [`Variant`].
#[doc(hidden)]
#[macro_export]
macro_rules! __with_rules {
    ($variant:expr, $R:ident => $body:expr) => {
        $crate::__variant_list!($crate::__match_rules, ($variant, $R, $body))
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __match_rules {
    (($variant:expr, $R:ident, $body:expr) $($(#[$doc:meta])* $Name:ident = $SPEC:ident,)*) => {
        match $variant.known() {
            $($crate::unstable::KnownVariant::$Name => {
                type $R = $crate::unstable::rule_types::$Name;
                $body
            })*
        }
    };
}
