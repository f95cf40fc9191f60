use naname_engine::Engine;

/// Judges moves with an [`Engine`], whose earlier searches it clears.
///
/// Its searches are limited by nodes and never by time, so they are deterministic: moves may be
/// reviewed in any order, and on any device, with the same result.
#[derive(Debug)]
pub struct Coach<'a> {
    pub(crate) engine: &'a mut Engine,
    pub(crate) nodes: u64,
}

impl<'a> Coach<'a> {
    /// The nodes that the website's review uses.
    pub const DEFAULT_NODES: u64 = 60_000;

    /// A coach that searches with `engine`.
    pub fn new(engine: &'a mut Engine) -> Self {
        Self { engine, nodes: Self::DEFAULT_NODES }
    }

    /// Sets the nodes of the first search of a move. A move that may deserve a mark is searched
    /// again with several times as many.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }
}
