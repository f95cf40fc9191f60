//! Draws a position for a link preview. The backdrop and the squares are pictures that
//! `web/e2e/preview-pictures.ts` takes of the site's own board, so the two look alike.

use anyhow::{Context, Result};
use naname_rules::{Color, Position, Role};
use tiny_skia::{FilterQuality, IntRect, Pixmap, PixmapPaint, Transform};

use super::Built;

/// The size of every preview picture.
pub const WIDTH: u32 = 1200;
pub const HEIGHT: u32 = 630;
/// The board is centred, because some chat apps crop a picture to a square. Eight and ten squares
/// both divide this evenly.
const BOARD: u32 = 560;

pub const PARTS: &str = "previews/parts/";

fn part(name: &str) -> Result<Pixmap> {
    let file = Built::get(&format!("{PARTS}{name}.png"));
    Ok(Pixmap::decode_png(&file.with_context(|| format!("the site lacks {name}.png"))?.data)?)
}

pub struct Painter {
    backdrop: Pixmap,
    /// Side by side: a light square, a dark one, and dark ones with a white man, a white king, a
    /// black man and a black king.
    squares: Pixmap,
}

impl Painter {
    pub fn load() -> Result<Self> {
        Ok(Self { backdrop: part("backdrop")?, squares: part("squares")? })
    }

    /// A PNG file, with the side `bottom` at the bottom.
    pub fn draw(&self, position: &Position, bottom: Color) -> Result<Vec<u8>> {
        let (mut picture, variant) = (self.backdrop.clone(), position.variant());
        let size = variant.size();
        let side = BOARD / u32::from(size);
        let squares: Option<Vec<_>> = (0..6).map(|place| self.square(place, side)).collect();
        let squares = squares.context("the picture of the squares is damaged")?;
        let offset = |whole: u32, index: u8| {
            let seen = if bottom == Color::White { index } else { size - 1 - index };
            ((whole - BOARD) / 2 + u32::from(seen) * side).cast_signed()
        };
        for (row, column) in (0..size).flat_map(|row| (0..size).map(move |column| (row, column))) {
            let square = variant.square_at(row, column);
            let place = match square.map(|square| position.piece_at(square)) {
                None => 0,
                Some(None) => 1,
                Some(Some(piece)) => {
                    let first = if piece.color == Color::White { 2 } else { 4 };
                    first + usize::from(piece.role == Role::King)
                }
            };
            let (x, y, paint) =
                (offset(WIDTH, column), offset(HEIGHT, row), PixmapPaint::default());
            picture.draw_pixmap(x, y, squares[place].as_ref(), &paint, Transform::identity(), None);
        }
        Ok(picture.encode_png()?)
    }

    /// The square at `place` in the row of squares, scaled to `side` pixels.
    fn square(&self, place: u32, side: u32) -> Option<Pixmap> {
        let whole = self.squares.height();
        let area = IntRect::from_xywh((place * whole).cast_signed(), 0, whole, whole)?;
        let (large, mut small) = (self.squares.clone_rect(area)?, Pixmap::new(side, side)?);
        let scale = side as f32 / whole as f32;
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        small.draw_pixmap(0, 0, large.as_ref(), &paint, Transform::from_scale(scale, scale), None);
        Some(small)
    }
}
