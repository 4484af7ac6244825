//! Where the four panes go, for any shape of map and terminal.

use ratatui::layout::Rect;

use crate::{grid::Size, ui::widgets::unit_width};

const NARROWEST_BRIEFING: u16 = 18;
const SHORTEST_BRIEFING: u16 = 4;
const SHORTEST_LOG: u16 = 5;
/// Beside a tall map, and the rows that it then has for its longer lines.
const NARROWEST_LOG: u16 = 46;
const NARROW_LOG_HEIGHT: u16 = 8;
/// What the unit pane can be squeezed to, for as long as the log has much to say.
const SQUEEZED_TOP: u16 = 11;
/// From this size, the log shares its rows with the squad's and the enemy's files.
const ROOMY_LOG: (u16, u16) = (150, 10);
const FILE_WIDTHS: [u16; 2] = [76, 36];
/// What the unit pane needs.
const SHORTEST_TOP: u16 = 18;

pub struct Panes {
    pub map: Rect,
    pub briefing: Rect,
    pub unit: Rect,
    pub log: Rect,
}

impl Panes {
    pub fn new(stage: Rect, map: Size) -> Self {
        let unit_width = unit_width(stage);
        // The log gives up a line where tmux has taken one.
        let most_height = (stage.height - SHORTEST_LOG).max(SHORTEST_TOP);
        let width = stage.width - unit_width;
        let at_scale =
            |scale: u16| (2 * scale * map.width as u16 + 2, scale * map.height as u16 + 2);
        let fits_beside = |(across, _): (u16, u16)| across + NARROWEST_BRIEFING <= width;
        // A map is doubled only if the briefing keeps room for its story.
        let doubled @ (across, down) = at_scale(2);
        let fits_above = down + 2 * SHORTEST_BRIEFING <= most_height;
        let doubles =
            across <= width && down <= most_height && (fits_beside(doubled) || fits_above);
        let (across, down) = if doubles { doubled } else { at_scale(1) };

        if down > most_height && across + NARROWEST_LOG <= stage.width {
            return Self::for_a_tall_map(
                stage,
                across.max(stage.width / 2).min(stage.width - NARROWEST_LOG),
            );
        }
        let beside = fits_beside((across, down));
        let wanted = if beside { down } else { down + 2 * SHORTEST_BRIEFING };
        let height = wanted.max(stage.height * 2 / 3).clamp(SHORTEST_TOP, most_height);
        let (map, briefing) = if beside {
            let across = across.max(width * 3 / 5).min(width - NARROWEST_BRIEFING);
            (Rect::new(0, 0, across, height), Rect::new(across, 0, width - across, height))
        } else {
            let down = down.min(height - SHORTEST_BRIEFING);
            (Rect::new(0, 0, width, down), Rect::new(0, down, width, height - down))
        };
        let log = Rect::new(0, height, stage.width, stage.height - height);
        Self { map, briefing, unit: Rect::new(width, 0, unit_width, height), log }
    }

    /// The map has the whole height, and the rest are beside it.
    fn for_a_tall_map(stage: Rect, across: u16) -> Self {
        let (unit_width, height) = (unit_width(stage), stage.height - NARROW_LOG_HEIGHT);
        Self {
            map: Rect::new(0, 0, across, stage.height),
            briefing: Rect::new(across, 0, stage.width - across - unit_width, height),
            unit: Rect::new(stage.width - unit_width, 0, unit_width, height),
            log: Rect::new(across, height, stage.width - across, NARROW_LOG_HEIGHT),
        }
    }

    /// Two more panes out of the log's, if it can spare them.
    pub fn spare_from_the_log(&mut self) -> Option<[Rect; 2]> {
        let [squad, enemy] = FILE_WIDTHS;
        (self.log.width >= ROOMY_LOG.0 && self.log.height >= ROOMY_LOG.1).then(|| {
            self.log.width -= squad + enemy;
            let squad = Rect { x: self.log.right(), width: squad, ..self.log };
            [squad, Rect { x: squad.right(), width: enemy, ..squad }]
        })
    }

    /// Remarks are never cut: if they need more rows, the panes above give them up.
    pub fn grow_the_log(&mut self, rows: u16) {
        let growth =
            rows.saturating_sub(self.log.height).min(self.unit.height.saturating_sub(SQUEEZED_TOP));
        if self.briefing.y > 0 {
            self.briefing.y -= growth.min(self.map.height - 3);
            self.map.height = self.briefing.y;
        } else if self.map.bottom() == self.log.y {
            self.map.height -= growth;
        }
        (self.log.y, self.log.height) = (self.log.y - growth, self.log.height + growth);
        self.briefing.height = self.log.y - self.briefing.y;
        self.unit.height -= growth;
    }
}
