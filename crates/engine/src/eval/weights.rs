use std::{fmt, sync::Arc};

use naname_rules::Variant;

use super::{
    file::{Parameters, WeightsError},
    learned::Model,
};

/// One variant's learned evaluation. Clones share their memory.
///
/// With the default feature `weights` an [`Engine`](crate::Engine) has its own for every variant.
/// Without it, as in a browser, give it the bytes of a weight file: this crate's own are in its
/// folder `weights`.
#[derive(Clone)]
pub struct Weights(pub(crate) Arc<Model>);

impl Weights {
    /// Reads a weight file.
    ///
    /// # Errors
    ///
    /// If the bytes are no weight file, a damaged one, or one of a later release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let model = Model::new(Parameters::from_bytes(bytes)?).ok_or(WeightsError::Damaged)?;
        Ok(Self(Arc::new(model)))
    }

    /// The game that they were learned for.
    pub fn variant(&self) -> Variant {
        self.0.variant
    }

    /// The weight file that comes with this crate.
    #[cfg(feature = "weights")]
    fn embedded_file(variant: Variant) -> &'static [u8] {
        use naname_rules::unstable::KnownVariant;
        match variant.known() {
            KnownVariant::English => include_bytes!("../../weights/english.weights"),
            KnownVariant::Russian => include_bytes!("../../weights/russian.weights"),
            KnownVariant::Brazilian => include_bytes!("../../weights/brazilian.weights"),
            KnownVariant::International => include_bytes!("../../weights/international.weights"),
            KnownVariant::Pool => include_bytes!("../../weights/pool.weights"),
            KnownVariant::Italian => include_bytes!("../../weights/italian.weights"),
            KnownVariant::Spanish => include_bytes!("../../weights/spanish.weights"),
            KnownVariant::Czech => include_bytes!("../../weights/czech.weights"),
        }
    }

    /// Read when first needed, and then shared by every engine.
    #[cfg(feature = "weights")]
    pub(crate) fn embedded(variant: Variant) -> Option<Self> {
        use std::sync::OnceLock;
        static READ: [OnceLock<Option<Weights>>; Variant::ALL.len()] =
            [const { OnceLock::new() }; _];
        let read = || Self::from_bytes(Self::embedded_file(variant)).ok();
        READ[variant as usize].get_or_init(read).clone()
    }

    #[cfg(not(feature = "weights"))]
    pub(crate) fn embedded(_: Variant) -> Option<Self> {
        None
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Weights").field(&self.variant()).finish()
    }
}
