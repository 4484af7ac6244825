//! Stand-ins for the characters that the game draws with, for terminals that lack them.
//!
//! The game draws only with characters of WGL4, a set that the common monospace fonts all have.

pub fn in_ascii(symbol: char) -> char {
    match symbol {
        '█' | '▓' | '▬' | '♦' => '#',
        '▄' => '=',
        '─' | '—' => '-',
        '│' => '|',
        '▀' | '╬' => '"',
        '┌' | '┐' | '└' | '┘' | '├' | '┤' | '┬' => '+',
        '·' | '○' | '…' => '.',
        '░' => '`',
        '▒' | '×' => 'x',
        '●' | '•' | '■' => '*',
        '◊' | '°' | '◦' => 'o',
        '†' => '%',
        '◄' | '‹' => '<',
        '►' | '›' => '>',
        '↑' | '▲' => '^',
        '→' => '}',
        '↓' => '_',
        '←' => '{',
        '▼' => 'v',
        '≈' => '~',
        '≡' => 'V',
        'Ø' => 'O',
        '¤' => 'S',
        'Ω' => 'A',
        '¥' => 'R',
        '§' => '$',
        '♣' => 'T',
        _ => '?',
    }
}

/// Keeps what the Linux console's fonts have in common, and stands in for the game's other symbols.
pub fn on_linux_console(symbol: char) -> char {
    match symbol {
        '█' | '▓' => '█',
        '─' | '│' | '┌' | '┐' | '└' | '┘' | '├' | '┤' | '┬' | '╬' | '░' | '▒' => {
            symbol
        }
        '·' | '•' | '°' | '§' | '≈' | '↑' | '→' | '↓' | '←' => symbol,
        '♪' => '?',
        _ => match in_ascii(symbol) {
            // This is a letter of a name, which the player's own font may well have.
            '?' => symbol,
            plain => plain,
        },
    }
}
