//! Reading a command a word at a time.

use std::{
    fmt::Display,
    iter::Peekable,
    str::{FromStr, SplitWhitespace},
};

use strum::VariantArray;

use crate::{
    grid::Pos,
    plain::{choose, is_same_name, printable},
};

#[derive(Clone)]
pub struct Words<'a>(Peekable<SplitWhitespace<'a>>);

/// A word, or several that were in double quotes.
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
    /// The first word in lower case, and the rest.
    pub fn of(line: &'a str) -> Result<(String, Self), String> {
        let mut words = Self(line.split_whitespace().peekable());
        let verb = words.0.next().ok_or("the line is blank; try help")?;
        Ok((verb.to_lowercase(), words))
    }

    pub fn is_spent(&mut self) -> bool {
        self.0.peek().is_none()
    }

    pub fn peek(&mut self) -> Option<&'a str> {
        self.0.peek().copied()
    }

    /// Passes over the next word if it is this one, and says whether it was.
    pub fn skip(&mut self, word: &str) -> bool {
        self.skip_if(|next| next.eq_ignore_ascii_case(word))
    }

    pub fn skip_if(&mut self, test: impl FnOnce(&str) -> bool) -> bool {
        self.0.next_if(|next| test(next)).is_some()
    }

    /// Whether what is left starts with a number, and has more after it.
    pub fn starts_with_a_number(&mut self) -> bool {
        self.remaining() > 1 && self.0.peek().is_some_and(|word| word.parse::<i64>().is_ok())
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
            let mut rest = start.clone();
            if name.is_empty() || !rest.skip_phrase(name) {
                continue;
            }
            if rest.remaining() < self.remaining() {
                found.clear();
                *self = rest.clone();
            }
            if rest.remaining() == self.remaining() {
                found.push(thing);
            }
        }
        found
    }

    pub fn remaining(&self) -> usize {
        self.0.clone().count()
    }

    /// Reads the next word as `what`, by `read`.
    pub fn take<T>(
        &mut self,
        what: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, String> {
        let word = self.0.next().ok_or_else(|| format!("expected {what}"))?;
        read(word).ok_or_else(|| format!("expected {what}, not \"{}\"", printable(word, 30)))
    }

    pub fn variant<T: FromStr + VariantArray + Display>(&mut self) -> Result<T, String> {
        choose(self.0.next().unwrap_or_default())
    }

    /// All that is left of the line.
    pub fn rest(mut self) -> Vec<&'a str> {
        self.take_rest()
    }

    pub fn take_rest(&mut self) -> Vec<&'a str> {
        self.0.by_ref().collect()
    }

    /// All that is left of the line, where double quotes hold words together.
    pub fn terms(self) -> Result<Vec<Term>, String> {
        let line = self.rest().join(" ");
        if line.matches('"').count() % 2 == 1 {
            return Err("a quotation mark is not closed".into());
        }
        let mut terms = Vec::new();
        for (index, part) in line.split('"').enumerate() {
            if index % 2 == 1 {
                terms.push(Term { text: part.into(), is_quoted: true });
            } else {
                let words = part.split_whitespace();
                terms.extend(words.map(|word| Term { text: word.into(), is_quoted: false }));
            }
        }
        Ok(terms)
    }

    /// The rest of the line as a name, which may have spaces in it or quotes around it.
    pub fn name(self) -> Result<String, String> {
        Ok(Term::join(&self.terms()?))
    }

    pub fn square(&mut self) -> Result<Pos, String> {
        let mut number = || {
            self.take("a square as x y", |word| {
                word.parse().ok().filter(|it| (0..1000).contains(it))
            })
        };
        Ok(Pos::new(number()?, number()?))
    }

    /// Passes on a value if the line has nothing more in it.
    pub fn finish<T>(mut self, value: T) -> Result<T, String> {
        match self.0.next() {
            Some(extra) => Err(format!("did not expect \"{}\"", printable(extra, 30))),
            None => Ok(value),
        }
    }
}

pub fn unknown(verb: &str) -> String {
    format!("there is no command \"{}\"; try help", printable(verb, 30))
}

/// Where one square is from another: "3 east, 1 north".
pub fn relative(from: Pos, to: Pos) -> String {
    let (dx, dy) = from.offset_to(to);
    let legs = [(dx, "east", "west"), (dy, "south", "north")].into_iter().filter(|leg| leg.0 != 0);
    let legs: Vec<_> = legs
        .map(|(n, ahead, back)| format!("{} {}", n.abs(), if n > 0 { ahead } else { back }))
        .collect();
    if legs.is_empty() { "here".into() } else { legs.join(", ") }
}
