//! A command is read a word at a time.

use std::{
    fmt::Display,
    str::{FromStr, SplitWhitespace},
};

use strum::VariantArray;

use crate::{
    grid::Pos,
    plain::{choose, is_same_name, printable},
};

/// No map is this large, so a greater coordinate must be a slip.
const COORDINATE_LIMIT: i16 = 1000;
/// A refusal quotes at most this many characters of what was typed.
pub const LONGEST_QUOTE: usize = 30;

/// The words of a line that have not been read yet.
#[derive(Clone)]
pub struct Words<'a>(SplitWhitespace<'a>);

/// A word, or several words that were in double quotes.
pub struct Term {
    pub text: String,
    /// What is in quotes is part of a name, and is never taken for a word of the command.
    pub is_quoted: bool,
}

impl Term {
    pub fn join(terms: &[Self]) -> String {
        terms.iter().map(|term| term.text.as_str()).collect::<Vec<_>>().join(" ")
    }
}

impl<'a> Words<'a> {
    /// Splits a line into its first word, in lower case, and the rest.
    pub fn of(line: &'a str) -> Result<(String, Self), String> {
        let mut words = line.split_whitespace();
        let first = words.next().ok_or("the line is blank; try help")?;
        Ok((first.to_lowercase(), Self(words)))
    }

    pub fn is_empty(&self) -> bool {
        self.peek().is_none()
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.0.clone().next()
    }

    pub fn remaining(&self) -> usize {
        self.0.clone().count()
    }

    /// Says whether the next word is a number, and has more after it.
    pub fn starts_with_a_number(&self) -> bool {
        self.remaining() > 1 && self.peek().is_some_and(|word| word.parse::<i64>().is_ok())
    }

    /// Passes over the next word if it is this one, and says whether it was.
    pub fn skip(&mut self, word: &str) -> bool {
        self.skip_if(|next| next.eq_ignore_ascii_case(word))
    }

    pub fn skip_if(&mut self, test: impl FnOnce(&str) -> bool) -> bool {
        let passes = self.peek().is_some_and(test);
        if passes {
            self.0.next();
        }
        passes
    }

    /// Passes over these words if they come next, and says whether they did.
    pub fn skip_phrase(&mut self, phrase: &str) -> bool {
        let mut rest = self.clone();
        let comes_next =
            phrase.split_whitespace().all(|word| rest.skip_if(|next| is_same_name(next, word)));
        if comes_next {
            *self = rest;
        }
        comes_next
    }

    /// Passes over the longest of some names that comes next, and returns all that have that name.
    pub fn take_name<'name, T>(
        &mut self,
        named: impl IntoIterator<Item = (T, &'name str)>,
    ) -> Vec<T> {
        let start = self.clone();
        let mut found = Vec::new();
        for (thing, name) in named {
            let mut after_name = start.clone();
            if name.is_empty() || !after_name.skip_phrase(name) {
                continue;
            }
            if after_name.remaining() < self.remaining() {
                // This name is longer than any so far.
                found = vec![thing];
                *self = after_name;
            } else if after_name.remaining() == self.remaining() {
                found.push(thing);
            }
        }
        found
    }

    /// Reads the next word with `read`. If that fails, the refusal names what was `expected`.
    pub fn take<T>(
        &mut self,
        expected: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, String> {
        let word = self.0.next().ok_or_else(|| format!("expected {expected}"))?;
        read(word).ok_or_else(|| {
            format!("expected {expected}, not \"{}\"", printable(word, LONGEST_QUOTE))
        })
    }

    /// Reads the next word as the name of one of an enum's variants.
    pub fn variant<T: FromStr + VariantArray + Display>(&mut self) -> Result<T, String> {
        choose(self.0.next().unwrap_or_default())
    }

    pub fn square(&mut self) -> Result<Pos, String> {
        let x = self.coordinate()?;
        let y = self.coordinate()?;
        Ok(Pos::new(x, y))
    }

    fn coordinate(&mut self) -> Result<i16, String> {
        self.take("a square as x y", |word| {
            word.parse().ok().filter(|number| (0..COORDINATE_LIMIT).contains(number))
        })
    }

    /// Returns all the words that are left.
    pub fn rest(mut self) -> Vec<&'a str> {
        self.take_rest()
    }

    pub fn take_rest(&mut self) -> Vec<&'a str> {
        self.0.by_ref().collect()
    }

    /// Returns all that is left of the line, with double quotes holding words together.
    pub fn terms(self) -> Result<Vec<Term>, String> {
        let line = self.rest().join(" ");
        if line.matches('"').count() % 2 == 1 {
            return Err("a quotation mark is not closed".into());
        }
        let mut terms = Vec::new();
        for (index, part) in line.split('"').enumerate() {
            let is_quoted = index % 2 == 1;
            if is_quoted {
                terms.push(Term { text: part.into(), is_quoted });
            } else {
                let words = part.split_whitespace();
                terms.extend(words.map(|word| Term { text: word.into(), is_quoted }));
            }
        }
        Ok(terms)
    }

    /// Reads the rest of the line as a name, which may have spaces in it or quotes around it.
    pub fn name(self) -> Result<String, String> {
        Ok(Term::join(&self.terms()?))
    }

    /// Refuses a line that has more in it.
    pub fn expect_end(&self) -> Result<(), String> {
        match self.peek() {
            Some(extra) => Err(format!("did not expect \"{}\"", printable(extra, LONGEST_QUOTE))),
            None => Ok(()),
        }
    }

    /// Passes on a value if the line has nothing more in it.
    pub fn finish<T>(self, value: T) -> Result<T, String> {
        self.expect_end()?;
        Ok(value)
    }
}

/// Words the refusal of a command that does not exist.
pub fn unknown(word: &str) -> String {
    format!("there is no command \"{}\"; try help", printable(word, LONGEST_QUOTE))
}

/// Says where one square is from another, as in "3 east, 1 north".
pub fn relative(from: Pos, to: Pos) -> String {
    let (dx, dy) = from.offset_to(to);
    let mut legs = Vec::new();
    if dx != 0 {
        legs.push(format!("{} {}", dx.abs(), if dx > 0 { "east" } else { "west" }));
    }
    if dy != 0 {
        legs.push(format!("{} {}", dy.abs(), if dy > 0 { "south" } else { "north" }));
    }
    if legs.is_empty() { "here".into() } else { legs.join(", ") }
}
