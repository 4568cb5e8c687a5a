//! Measuring, wrapping and drawing text.

#[cfg(test)]
use super::tests::proofs::{self, Proof};
use super::{Canvas, Color, Font, Point, Rect, contrast, font::Glyph, rows::stipple};

/// In high contrast, ink is strengthened towards the first ratio, and given a plate if it cannot reach the second.
const WANTED_CONTRAST: f32 = 10.0;
const LEAST_CONTRAST: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Edge {
    None,
    Shadow(Color),
    Outline(Color),
}

/// A text style: `TextStyle::new(Font::Bold, GOLD).centered().shadow(VOID)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextStyle {
    font: Font,
    color: Color,
    scale: i32,
    align: Align,
    edge: Edge,
}

impl TextStyle {
    pub const fn new(font: Font, color: Color) -> Self {
        Self { font, color, scale: 1, align: Align::Left, edge: Edge::None }
    }

    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub const fn scale(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    pub const fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn shadow(self, color: Color) -> Self {
        Self { edge: Edge::Shadow(color), ..self }
    }

    pub const fn outline(self, color: Color) -> Self {
        Self { edge: Edge::Outline(color), ..self }
    }

    /// With neither shadow nor outline, as on paper.
    pub const fn plain(self) -> Self {
        Self { edge: Edge::None, ..self }
    }

    /// The height of a capital letter.
    pub const fn height(self) -> i32 {
        self.font.height() * self.scale
    }

    pub const fn line_height(self) -> i32 {
        self.font.line_height() * self.scale
    }

    pub fn width(self, text: &str) -> i32 {
        let advance: i32 = spaced(text, self.font).map(|(_, gap, glyph)| gap + glyph.advance).sum();
        // The last advance includes a pixel of spacing that is not ink.
        (advance - 1).max(0) * self.scale
    }

    /// Breaks `text` at newlines, and at spaces so that no line passes `width`.
    /// A word that is wider by itself is broken too.
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.split('\n') {
            loop {
                let fits = self.fitting_prefix(rest, width);
                if fits == rest.len() {
                    break lines.push(rest);
                }
                let end = if rest[fits..].starts_with(' ') { fits } else { rest[..fits].rfind(' ').unwrap_or(fits) };
                lines.push(&rest[..end]);
                rest = rest[end..].trim_start();
            }
        }
        lines
    }

    /// `text`, cut short with dots if it is wider than `width`.
    pub fn shorten(self, text: &str, width: i32) -> String {
        if self.width(text) <= width {
            return text.to_owned();
        }
        format!("{}...", text[..self.fitting_prefix(text, width - self.width("...") - self.scale)].trim_end())
    }

    /// How many bytes of `text` fit in `width`; at least one character's.
    fn fitting_prefix(self, text: &str, width: i32) -> usize {
        let mut pen = -self.scale;
        let overflow = spaced(text, self.font).find(|&(index, gap, glyph)| {
            pen += (gap + glyph.advance) * self.scale;
            index > 0 && pen > width
        });
        overflow.map_or(text.len(), |(index, ..)| index)
    }

    /// The x of the point in `area` that this alignment hangs text from.
    fn anchor(self, area: Rect) -> i32 {
        match self.align {
            Align::Left => area.x,
            Align::Center => area.center().x,
            Align::Right => area.right(),
        }
    }
}

impl Canvas<'_> {
    /// Draws one line. `at` is the top of the capitals, at the line's left,
    /// middle or right as the style is aligned.
    pub fn text(&mut self, text: &str, at: Point, style: TextStyle) {
        let start = match style.align {
            Align::Left => at,
            Align::Center => at.offset(-style.width(text) / 2, 0),
            Align::Right => at.offset(-style.width(text), 0),
        };
        let style = if self.is_high_contrast() { self.strengthened(style, text, start) } else { style };
        #[cfg(test)]
        proofs::note(self, || self.proof(text, at, start, style));
        let step = style.scale;
        match style.edge {
            Edge::None => {}
            Edge::Shadow(color) => self.glyphs(text, start.offset(0, step), style.color(color)),
            Edge::Outline(color) => self.outlines(text, start, style.color(color)),
        }
        self.glyphs(text, start, style);
    }

    /// Draws one line halfway down `area`, aligned in it as the style says.
    pub fn label(&mut self, text: &str, area: Rect, style: TextStyle) {
        self.text(text, Point::new(style.anchor(area), area.y + (area.h - style.height()) / 2), style);
        #[cfg(test)]
        if style.width(text) > area.w {
            proofs::note_spill(text);
        }
    }

    /// Wraps `text` to the width of `area`, and returns the height that it took.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: TextStyle) -> i32 {
        let mut y = area.y;
        for line in style.wrap(text, area.w) {
            self.text(line, Point::new(style.anchor(area), y), style);
            #[cfg(test)]
            if area.h > 0 && y + style.height() > area.bottom() {
                proofs::note_spill(line);
            }
            y += style.line_height();
        }
        y - area.y
    }

    #[cfg(test)]
    fn proof(&self, text: &str, anchor: Point, start: Point, style: TextStyle) -> Option<Proof> {
        let (ground, TextStyle { font, scale, color: ink, .. }) = (self.ground(style, text, start)?, style);
        let mut dots = Vec::new();
        for (glyph, pen) in set_out(text, start, style) {
            for (y, row) in (glyph.top..).zip(&glyph.rows) {
                let inked = (0..glyph.width).filter(|x| row >> x & 1 == 1);
                dots.extend(inked.map(|x| pen.offset((glyph.left + x) * scale, y * scale)));
            }
        }
        let bounds = Rect::new(start.x, start.y, style.width(text), style.height());
        Some(Proof {
            text: text.into(),
            font,
            scale,
            ink,
            ground,
            anchor,
            bounds,
            dots,
            is_on_plain_ground: true,
            misfit: None,
        })
    }

    /// What `text` will be read against: its outline, or else the middling one of five pixels along it,
    /// so that a passing spark does not count.
    fn ground(&self, style: TextStyle, text: &str, start: Point) -> Option<Color> {
        let width = Some(style.width(text)).filter(|&width| width > 0)?;
        let sample =
            |step: i32| self.color_at(start.offset((width - 1) * step / 4, (style.height() - 1) * (1 + step % 3) / 4));
        let mut samples: Vec<Color> = (0..5).filter_map(sample).collect();
        samples.sort_by(|&one, &other| contrast::luminance(one).total_cmp(&contrast::luminance(other)));
        let middling = *samples.get(samples.len() / 2)?;
        Some(if let Edge::Outline(outline) = style.edge { outline } else { middling })
    }

    fn strengthened(&mut self, style: TextStyle, text: &str, start: Point) -> TextStyle {
        let Some(ground) = self.ground(style, text, start) else { return style };
        let ink = contrast::strengthen(style.color, ground, WANTED_CONTRAST);
        let style = style.color(ink);
        if contrast::ratio(ink, ground) >= LEAST_CONTRAST {
            return style;
        }
        let behind = contrast::strengthen(ground, ink, WANTED_CONTRAST);
        if matches!(style.edge, Edge::Outline(_)) {
            return style.outline(behind);
        }
        // An outline would fill the gaps in small letters.
        let margin = 2 * style.scale;
        let line = Rect::new(start.x, start.y, style.width(text), style.height());
        self.fill_rounded(line.inset(-margin), behind);
        style.plain()
    }

    fn glyphs(&mut self, text: &str, start: Point, style: TextStyle) {
        for (glyph, pen) in set_out(text, start, style) {
            self.bitmap(glyph.bounds(), |y| glyph.rows[y], pen, style);
        }
    }

    /// Each glyph grown by a pixel all round, in one pass where eight shifted copies would do the same.
    fn outlines(&mut self, text: &str, start: Point, style: TextStyle) {
        for (glyph, pen) in set_out(text, start, style) {
            let grown = |y: usize| {
                let near = &glyph.rows[y.saturating_sub(2)..glyph.rows.len().min(y + 1)];
                let bits = near.iter().fold(0, |bits, row| bits | row);
                bits | bits << 1 | bits << 2
            };
            self.bitmap(glyph.bounds().inset(-1), grown, pen, style);
        }
    }

    /// Draws the set bits of each of its `rows`, lowest first, within `bounds` from the `pen`.
    #[inline]
    fn bitmap(
        &mut self,
        bounds: Rect,
        rows: impl Fn(usize) -> u32,
        pen: Point,
        TextStyle { scale, color, .. }: TextStyle,
    ) {
        let at = pen.offset(bounds.x * scale, bounds.y * scale);
        if scale == 1 {
            // Whole blocks of four are quickest, and the bits past its width are clear.
            let blocks = Rect { w: (bounds.w + 3) & !3, ..bounds.offset(pen.x, pen.y) };
            return self.for_rows(blocks, |start, row| {
                stipple(row, rows((start.y - at.y) as usize) >> (start.x - at.x), color);
            });
        }
        for y in 0..bounds.h {
            let mut bits = rows(y as usize);
            while bits != 0 {
                let x = bits.trailing_zeros();
                let run = (bits >> x).trailing_ones();
                self.fill(Rect::new(at.x + x as i32 * scale, at.y + y * scale, run as i32 * scale, scale), color);
                bits &= !0 << (x + run);
            }
        }
    }
}

/// Each glyph of `text`, with its place in the bytes and the extra pixels before it.
/// Hangul stands off from a digit, or the ring of 이 would read as a zero.
fn spaced(text: &str, font: Font) -> impl Iterator<Item = (usize, i32, &'static Glyph)> {
    let mut follows_digit = false;
    text.char_indices().map(move |(index, character)| {
        let is_apart = std::mem::replace(&mut follows_digit, character.is_ascii_digit()) && character >= '가';
        (index, i32::from(is_apart), font.glyph(character))
    })
}

/// Each glyph of `text`, and where the pen is for it.
fn set_out(text: &str, mut pen: Point, style: TextStyle) -> impl Iterator<Item = (&'static Glyph, Point)> {
    spaced(text, style.font).map(move |(_, gap, glyph)| {
        let at = pen.offset(gap * style.scale, 0);
        pen.x = at.x + glyph.advance * style.scale;
        (glyph, at)
    })
}
