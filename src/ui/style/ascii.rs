//! The nearest ASCII to each character that the game draws with.

pub fn in_ascii(symbol: char) -> char {
    match symbol {
        '█' | '▮' | '▇' | '▆' | '▅' => '#',
        '▄' | '▃' => '=',
        '▂' | '▁' => '_',
        '─' | '—' | '▯' => '-',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' | '├' => '+',
        '└' => '`',
        '·' | '○' => '.',
        '░' => '`',
        '▒' => 'x',
        '●' | '•' | '✱' => '*',
        '×' => 'x',
        '◂' | '‹' => '<',
        '▸' | '›' | '→' => '>',
        '▴' => '^',
        '▾' => 'v',
        '≈' => '~',
        '♣' => 'T',
        '₀'..='₉' => char::from_digit(symbol as u32 - '₀' as u32, 10).unwrap_or('?'),
        _ => '?',
    }
}
