//! Painting whoever stands or lies on a square.

use ratatui::style::Modifier;

use super::Square;
use crate::{
    grid::Facing,
    ui::{
        paint::{Pigment, Point, Rgb, Tint},
        style::{Ink, filled_steps, health_ink},
        widgets::board::{
            Highlight, Scale, Token,
            art::{GroundArt, figure},
            sign::Glyph,
        },
    },
};

/// At the middle scale, this many columns of a token are for letters.
const MEDIUM_WIDTH: i32 = 3;

impl Square<'_> {
    pub(super) fn paint_fallen(&mut self) {
        let Some(fallen) = self.tile.fallen else { return };
        let Some(sprite) = GroundArt::of("body").and_then(|art| art.sprite(self.scale)) else {
            if fallen.is_dead && self.tile.tint.is_none() {
                let blood = self.lit(self.palette[Pigment::Blood]);
                self.canvas.recolour(self.pixels(), |_| blood);
            }
            return;
        };
        let uniform = self.palette.shade(self.theme.paint(fallen.ink), 35);
        for (offset, pigment) in sprite.pixels() {
            let colour = match pigment {
                Pigment::Blood if !fallen.is_dead => continue,
                Pigment::UniformShade => uniform,
                _ => self.palette[pigment],
            };
            // The fallen keep their colours out of sight, since it matters whose they are.
            let dimming = if self.tile.light.is_in_view() { 0 } else { 35 };
            let colour = self.palette.blend(colour, self.palette[Pigment::Void], dimming);
            self.canvas.set(self.corner + offset, colour);
        }
    }

    pub(super) fn paint_token(&mut self, token: Token) {
        match self.scale {
            Scale::Small => self.paint_small_token(token),
            Scale::Medium => self.paint_medium_token(token),
            Scale::Large => self.paint_large_token(token),
        }
    }

    /// Returns the colours of a token's letters and of its plate. One that is only remembered is hollow.
    fn token_colours(&self, token: Token) -> [Rgb; 2] {
        let colour = self.theme.paint(token.plate_ink());
        if token.is_only_remembered {
            [colour, self.palette[Pigment::OldWallFace]]
        } else {
            [self.palette[Pigment::Void], colour]
        }
    }

    fn write_on_plate(&mut self, token: Token, x: i32, y: i32, text: &str) {
        let [letters, plate] = self.token_colours(token);
        self.canvas.write_on(self.at(x, y), text, letters, plate);
        // The token hides the tint of a square that is about to be hit, so the sign of that takes it.
        if let Some(index) = text.chars().position(|sign| sign == Token::IN_PERIL) {
            let peril = self.palette[Tint::Peril];
            self.canvas.recolour(self.at(x + index as i32, y).spread(1, 2), |_| peril);
        }
        if token.is_underlined && y == 0 {
            self.canvas.write(self.at(x, y), text, letters, Modifier::BOLD | Modifier::UNDERLINED);
        }
    }

    fn paint_small_token(&mut self, token: Token) {
        self.write_on_plate(token, 0, 0, &token.small_text(self.tile));
        if let Some(symbol) = token.symbol {
            // The role is set off from the label, which also keeps neighbours from running together.
            let [letters, plate] = self.token_colours(token);
            self.canvas.write_on(self.corner, &symbol.to_string(), plate, letters);
        }
        if self.tile.fallen.is_some() {
            let blood = self.palette[Pigment::Blood];
            self.canvas.recolour(self.at(1, 0).spread(1, 2), |_| blood);
        }
    }

    /// The tag of the unit's kind is under its label, and its health stands beside the two.
    fn paint_medium_token(&mut self, token: Token) {
        self.write_on_plate(token, 0, 0, &token.medium_text(self.tile));
        if token.is_only_remembered {
            self.write_on_plate(token, 0, 2, token.tag);
        } else {
            // The darker plate keeps a token apart from the one below it.
            let plate = self.palette.shade(self.theme.paint(token.ink), 50);
            self.canvas.write_on(self.at(0, 2), token.tag, self.palette[Pigment::White], plate);
            let (filled, colour) = self.health_bar(token, self.height);
            let top = self.at(MEDIUM_WIDTH, 0);
            self.canvas.fill(top.spread(1, self.height), colour);
            self.canvas.fill(top.spread(1, self.height - filled), self.palette[Pigment::Black]);
        }
        self.write_underfoot(self.at(MEDIUM_WIDTH, 0));
    }

    /// This has a plate of its own, so as not to be read as one of the token's signs.
    fn write_underfoot(&mut self, at: Point) {
        let Some(Glyph { symbol, ink, .. }) = self.tile.underfoot() else { return };
        let plate = if self.tile.fallen.is_some() { Pigment::Blood } else { Pigment::Black };
        self.canvas.write_on(at, &symbol.to_string(), self.theme.paint(ink), self.palette[plate]);
    }

    /// Says how many of a bar's pixels are filled, and in what colour.
    fn health_bar(&self, Token { health, full_health, .. }: Token, length: i32) -> (i32, Rgb) {
        let pigment = match health_ink(health, full_health) {
            Ink::Bad => Pigment::Dying,
            Ink::Warning => Pigment::Wounded,
            _ => Pigment::Healthy,
        };
        (filled_steps(health, full_health, length), self.palette[pigment])
    }

    /// A figure that has no facing in the rules turns to its nearest opponent.
    fn faces_west(&self, token: Token) -> bool {
        if let Some(facing) = token.facing {
            return facing == Facing::West;
        }
        let is_an_opponent =
            |other: Token| other.is_hostile != token.is_hostile && !other.is_only_remembered;
        let opponents =
            self.board.tiles.squares_where(|tile| tile.token.is_some_and(is_an_opponent));
        opponents.min_by_key(|&pos| self.pos.distance(pos)).is_some_and(|pos| pos.x < self.pos.x)
    }

    /// A figure stands on a health bar, with its label and signs down its right side.
    fn paint_large_token(&mut self, token: Token) {
        let sprite = figure(token.figure);
        let uniform = self.theme.paint(token.ink);
        let faces_west = self.faces_west(token);
        if let Some(Highlight::Selected | Highlight::PointedAt) = token.highlight {
            let backing = self.palette.faded(self.theme.paint(token.plate_ink()), 62);
            self.canvas.fill(self.pixels(), backing);
        }
        for (offset, pigment) in sprite.pixels() {
            let mut colour = match pigment {
                _ if token.highlight == Some(Highlight::Struck) => self.theme.paint(Ink::Strong),
                Pigment::Uniform => uniform,
                Pigment::UniformShade => self.palette.shade(uniform, 35),
                _ => self.palette[pigment],
            };
            if token.is_only_remembered {
                colour = self.palette.faded(colour, 45);
            }
            let x = if faces_west { sprite.width() - 1 - offset.x } else { offset.x };
            self.canvas.set(self.at(x, offset.y), colour);
        }
        if !token.is_only_remembered {
            let bar = self.at(0, sprite.height());
            let (filled, colour) = self.health_bar(token, sprite.width());
            self.canvas.fill(bar.spread(sprite.width(), 1), self.palette[Pigment::Black]);
            self.canvas.fill(bar.spread(filled, 1), colour);
        }

        let label = token.label_text();
        self.write_on_plate(token, self.width - label.chars().count() as i32, 0, &label);
        self.write_underfoot(self.at(self.width - 1, 4));
        let signs = token.signs(self.tile).into_iter();
        for (sign, y) in signs.zip([2, 4]) {
            let at = self.at(self.width - 1, y);
            self.canvas.write_on(at, &sign.to_string(), uniform, self.palette[Pigment::Void]);
        }
    }
}
