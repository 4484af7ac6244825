//! Stand-ins for the characters that the game draws with, for terminals that lack them.

pub fn in_ascii(symbol: char) -> char {
    match symbol {
        '█' | '▓' | '▌' | '▉' | '▮' | '▇' | '▆' | '▅' => '#',
        '▄' | '▃' => '=',
        '▂' | '▁' => '_',
        '─' | '—' | '▯' => '-',
        '│' | '╵' => '|',
        '▀' => '"',
        '╴' => '-',
        '╭' | '╮' | '╰' | '╯' | '├' | '┌' | '┤' | '┬' => '+',
        '└' => '`',
        '·' | '○' | '…' => '.',
        '░' => '`',
        '▒' => 'x',
        '●' | '•' | '✱' => '*',
        '×' => 'x',
        '◆' => '#',
        '◇' => 'o',
        '†' => '+',
        '◂' | '‹' => '<',
        '▸' | '›' => '>',
        '↑' | '⇧' => '^',
        '→' | '⇨' => '}',
        '↓' | '⇩' => '_',
        '←' | '⇦' => '{',
        '▴' => '^',
        '▾' => 'v',
        '≈' => '~',
        '≡' => 'V',
        '╬' => '"',
        '▟' | '▙' => 'X',
        'Ø' => 'O',
        '¤' => 'S',
        'Ω' => 'A',
        '¥' => 'R',
        '°' => 'o',
        '‼' => '!',
        '§' => '$',
        '♣' => 'T',
        '₀'..='₉' => char::from_digit(symbol as u32 - '₀' as u32, 10).unwrap_or('?'),
        _ => '?',
    }
}

/// Keeps what the Linux console's fonts have in common, and stands in for the game's other symbols.
pub fn on_linux_console(symbol: char) -> char {
    match symbol {
        '█' | '▓' | '▌' | '▉' | '▇' | '▆' => '█',
        '╭' => '┌',
        '╮' => '┐',
        '╰' => '└',
        '╯' => '┘',
        '╴' => '─',
        '╵' => '│',
        '─' | '│' | '┌' | '└' | '├' | '┤' | '┬' | '╬' | '░' | '▒' => symbol,
        '·' | '•' | '°' | '§' | '≈' | '↑' | '→' | '↓' | '←' => symbol,
        _ => match in_ascii(symbol) {
            // This is a letter of a name, which the player's own font may well have.
            '?' => symbol,
            plain => plain,
        },
    }
}
