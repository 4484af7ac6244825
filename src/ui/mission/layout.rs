//! Where the four panes go, for any shape of map and terminal.

use ratatui::layout::{Rect, Size};

use crate::{grid, ui::widgets::unit_width};

const NARROWEST_BRIEFING: u16 = 18;
const SHORTEST_BRIEFING: u16 = 4;
/// Under a map, the briefing would like this many rows, so as to tell its story.
const ROOMY_BRIEFING: u16 = 2 * SHORTEST_BRIEFING;
const SHORTEST_MAP: u16 = 3;
const SHORTEST_LOG: u16 = 5;
/// Beside a tall map the log is narrow, and has more rows to make up for it.
const NARROW_LOG: Size = Size::new(46, 8);
/// From this size, the log shares its rows with the squad's and the enemy's files.
const ROOMY_LOG: Size = Size::new(150, 10);
const SQUAD_FILES_WIDTH: u16 = 76;
const ENEMY_FILES_WIDTH: u16 = 36;
const SHORTEST_UNIT_PANE: u16 = 18;
/// The unit pane can be squeezed to this, for as long as the log has much to say.
const SQUEEZED_UNIT_PANE: u16 = 11;

pub struct Panes {
    pub map: Rect,
    pub briefing: Rect,
    pub unit: Rect,
    pub log: Rect,
}

impl Panes {
    pub fn new(stage: Rect, map: grid::Size) -> Self {
        let unit_width = unit_width(stage);
        // The map and the briefing share this room. The log gives up a row where tmux has taken one.
        let room = Size {
            width: stage.width - unit_width,
            height: (stage.height - SHORTEST_LOG).max(SHORTEST_UNIT_PANE),
        };
        let wanted = wanted_for_map(map, room);
        if wanted.height > room.height && wanted.width + NARROW_LOG.width <= stage.width {
            return Self::beside_a_tall_map(stage, wanted.width);
        }
        let top_height =
            |needed: u16| needed.max(stage.height * 2 / 3).clamp(SHORTEST_UNIT_PANE, room.height);
        let (map, briefing) = if leaves_room_beside(wanted, room) {
            let height = top_height(wanted.height);
            let width = wanted.width.max(room.width * 3 / 5).min(room.width - NARROWEST_BRIEFING);
            (Rect::new(0, 0, width, height), Rect::new(width, 0, room.width - width, height))
        } else {
            let both = top_height(wanted.height + ROOMY_BRIEFING);
            let height = wanted.height.min(both - SHORTEST_BRIEFING);
            (Rect::new(0, 0, room.width, height), Rect::new(0, height, room.width, both - height))
        };
        let log_top = briefing.bottom();
        Self {
            map,
            briefing,
            unit: Rect::new(room.width, 0, unit_width, log_top),
            log: Rect::new(0, log_top, stage.width, stage.height - log_top),
        }
    }

    /// Gives the map the whole height, and puts the rest beside it.
    fn beside_a_tall_map(stage: Rect, wanted_width: u16) -> Self {
        let map_width = wanted_width.max(stage.width / 2).min(stage.width - NARROW_LOG.width);
        let unit_width = unit_width(stage);
        let log_top = stage.height - NARROW_LOG.height;
        Self {
            map: Rect::new(0, 0, map_width, stage.height),
            briefing: Rect::new(map_width, 0, stage.width - map_width - unit_width, log_top),
            unit: Rect::new(stage.width - unit_width, 0, unit_width, log_top),
            log: Rect::new(map_width, log_top, stage.width - map_width, NARROW_LOG.height),
        }
    }

    /// Takes panes for the squad's and the enemy's files out of the log's, if it can spare them.
    pub fn take_room_for_files(&mut self) -> Option<[Rect; 2]> {
        if self.log.width < ROOMY_LOG.width || self.log.height < ROOMY_LOG.height {
            return None;
        }
        self.log.width -= SQUAD_FILES_WIDTH + ENEMY_FILES_WIDTH;
        let squad = Rect { x: self.log.right(), width: SQUAD_FILES_WIDTH, ..self.log };
        let enemy = Rect { x: squad.right(), width: ENEMY_FILES_WIDTH, ..self.log };
        Some([squad, enemy])
    }

    /// Remarks are never cut: if they need more rows, the panes above give them up.
    pub fn grow_the_log(&mut self, rows_needed: u16) {
        let most_to_spare = self.unit.height.saturating_sub(SQUEEZED_UNIT_PANE);
        let growth = rows_needed.saturating_sub(self.log.height).min(most_to_spare);
        let is_briefing_under_map = self.briefing.y > 0;
        let is_log_under_map = self.map.bottom() == self.log.y;
        if is_briefing_under_map {
            self.briefing.y -= growth.min(self.map.height - SHORTEST_MAP);
            self.map.height = self.briefing.y;
        } else if is_log_under_map {
            self.map.height -= growth;
        }
        self.log.y -= growth;
        self.log.height += growth;
        self.briefing.height = self.log.y - self.briefing.y;
        self.unit.height -= growth;
    }
}

/// Measures a pane that would show the whole map. It is doubled only if the briefing then keeps room
/// for its story.
fn wanted_for_map(map: grid::Size, room: Size) -> Size {
    let at_scale =
        |scale: u16| Size::new(2 * scale * map.width as u16 + 2, scale * map.height as u16 + 2);
    let doubled = at_scale(2);
    let fits = doubled.width <= room.width && doubled.height <= room.height;
    let leaves_room_below = doubled.height + ROOMY_BRIEFING <= room.height;
    if fits && (leaves_room_beside(doubled, room) || leaves_room_below) {
        doubled
    } else {
        at_scale(1)
    }
}

fn leaves_room_beside(map: Size, room: Size) -> bool {
    map.width + NARROWEST_BRIEFING <= room.width
}
