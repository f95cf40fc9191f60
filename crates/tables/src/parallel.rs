//! A map that runs on all cores with the feature `threads`, and sequentially without it.

#[cfg(feature = "threads")]
use rayon::prelude::*;

/// Applies `work` to each of `items`, and keeps their order.
pub(crate) fn map<I: Send, T: Send>(
    items: impl IntoIterator<Item = I>,
    work: impl Fn(I) -> T + Sync + Send,
) -> Vec<T> {
    #[cfg(feature = "threads")]
    let items = Vec::from_iter(items).into_par_iter();
    #[cfg(not(feature = "threads"))]
    let items = items.into_iter();
    items.map(work).collect()
}
