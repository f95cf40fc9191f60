use std::fmt;

use crate::{Move, Position, Rules, Square, Variant, capture, priority::Rank, with_rules};

/// One way to make a [`Move`], hop by hop: what a board needs to animate it.
///
/// ```
/// use naname_rules::{Position, Variant};
///
/// let variant = Variant::English;
/// let route = Position::from_fen(variant, "B:W18,26:B15")?.parse_route("15x31")?;
/// assert_eq!(route.text(variant).to_string(), "15x22x31");
/// assert_eq!(route.victims()[0].number(variant), 18);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    mv: Move,
    squares: Vec<Square>,
    victims: Vec<Square>,
}

impl Route {
    /// The move that this route makes.
    pub fn to_move(&self) -> Move {
        self.mv
    }

    /// The start, then every landing square.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The pieces jumped, in order: one for each hop of a capture.
    pub fn victims(&self) -> &[Square] {
        &self.victims
    }

    /// The route in full, such as `22x15x8`. It reads back as this very route.
    pub fn text(&self, variant: Variant) -> impl fmt::Display {
        crate::notation::joined(variant, &self.squares, self.mv.is_capture())
    }

    /// Whether `path` starts and ends as this route does, and names only its landings, in order.
    pub(crate) fn fits(&self, path: &[Square]) -> bool {
        is_short_form_of(path, &self.squares)
    }

    /// Whether `path` fits the first hops of this route, and stops short of its end.
    pub(crate) fn goes_beyond(&self, path: &[Square]) -> bool {
        (2..self.squares.len()).any(|length| is_short_form_of(path, &self.squares[..length]))
    }
}

fn is_short_form_of(path: &[Square], route: &[Square]) -> bool {
    let ([from, named @ .., to], [start, landings @ .., end]) = (path, route) else { return false };
    let mut landings = landings.iter();
    (from, to) == (start, end)
        && named.iter().all(|square| landings.any(|landing| landing == square))
}

#[derive(Default)]
struct RouteCollector {
    hops: Vec<(Square, Square)>,
    routes: Vec<Route>,
}

impl capture::Visitor for RouteCollector {
    fn hop(&mut self, victim: Square, landing: Square) {
        self.hops.push((victim, landing));
    }

    fn undo_hop(&mut self) {
        self.hops.pop();
    }

    fn finish(&mut self, mv: Move) {
        let landings = self.hops.iter().map(|&(_, landing)| landing);
        self.routes.push(Route {
            mv,
            squares: std::iter::once(mv.from()).chain(landings).collect(),
            victims: self.hops.iter().map(|&(victim, _)| victim).collect(),
        });
    }
}

impl Position {
    /// Every route of every legal move. Of a move's routes, the one that notation prefers is first.
    pub fn legal_routes(&self) -> Vec<Route> {
        let mut routes = self.capture_routes();
        if routes.is_empty() {
            let step =
                |&mv: &Move| Route { mv, squares: vec![mv.from(), mv.to()], victims: vec![] };
            return self.legal_moves().iter().map(step).collect();
        }
        let best = routes.iter().map(|route| self.rank(route)).max();
        routes.retain(|route| Some(self.rank(route)) == best);
        routes
    }

    /// The route that notation prefers for `mv`, or `None` if the move is not legal. Where a flying
    /// king goes straight on, it lands just behind the victim.
    pub fn route(&self, mv: Move) -> Option<Route> {
        self.legal_routes().into_iter().find(|route| route.mv == mv)
    }

    pub(crate) fn rank(&self, route: &Route) -> Rank {
        let is_king = route.victims.iter().map(|&victim| self.kings.contains(victim));
        let order = is_king.fold(0, |order, is_king| order << 1 | u32::from(is_king));
        Rank::of(self.variant, self.kings, route.mv, order)
    }

    /// Every finished capture, priority aside.
    #[doc(hidden)]
    pub fn capture_routes(&self) -> Vec<Route> {
        fn record<R: Rules>(position: &Position) -> Vec<Route> {
            let mut collector = RouteCollector::default();
            capture::walk::<R>(position, capture::capturers::<R>(position), &mut collector);
            collector.routes
        }
        with_rules!(self.variant, R => record::<R>(self))
    }
}
