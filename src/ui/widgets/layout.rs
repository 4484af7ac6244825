//! Where the four panes go, for any shape of map and terminal.

use ratatui::layout::Rect;

use crate::grid::Size;

/// Narrow enough that a 28x9 map fits beside it in 80 columns.
const NARROW_UNIT: u16 = 22;
const ROOMY_UNIT: u16 = 32;
const NARROWEST_BRIEFING: u16 = 18;
const SHORTEST_BRIEFING: u16 = 4;
const SHORTEST_LOG: u16 = 5;
/// What the unit pane needs.
const SHORTEST_TOP: u16 = 18;

pub struct Panes {
    pub map: Rect,
    pub briefing: Rect,
    pub unit: Rect,
    pub log: Rect,
}

impl Panes {
    pub fn unit_width(stage: Rect) -> u16 {
        if stage.width >= 120 { ROOMY_UNIT } else { NARROW_UNIT }
    }

    pub fn new(stage: Rect, map: Size) -> Self {
        let unit_width = Self::unit_width(stage);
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
}
