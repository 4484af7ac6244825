//! Finding what the manual says about a word.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::{Topic, entry};

const MOST_RESULTS: usize = 30;
const MOST_SUGGESTIONS: usize = 4;
/// A word of the query this long also finds the words that begin with it.
const SHORTEST_PREFIX: usize = 3;

/// A term with its meaning, or a paragraph with its heading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Article {
    pub term: String,
    pub text: String,
}

pub enum Found<'a> {
    /// The best come first.
    Articles(Vec<&'a Article>),
    /// These are the words in help that are spelt most like the query.
    Nothing(Vec<String>),
}

/// How well an article answers a query. The better come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Relevance {
    IsTheTerm,
    IsInTheTerm,
    BeginsAWordOfTheTerm,
    IsInTheText,
}

/// Cuts the whole manual into articles.
pub fn articles() -> Vec<Article> {
    let mut articles = Vec::new();
    for topic in Topic::VARIANTS {
        let page = topic.text();
        let mut heading = topic.to_string();
        for line in page.lines() {
            if let Some(title) = line.strip_prefix("# ") {
                heading = title.into();
            } else if let Some((term, meaning)) = entry(line) {
                articles.push(Article::new(term, meaning));
            } else if !line.is_empty() {
                articles.push(Article::new(&heading, line));
            }
        }
    }
    articles
}

impl Article {
    pub fn new(term: impl Into<String>, text: impl Into<String>) -> Self {
        Self { term: term.into(), text: text.into() }
    }

    /// Says whether this is the entry for something, and does not merely mention it.
    pub fn is_about(&self, subject: &str) -> bool {
        self.relevance(&words_of(subject)) == Some(Relevance::IsTheTerm)
    }

    fn relevance(&self, query: &[String]) -> Option<Relevance> {
        let term = words_of(&self.term);
        // A term may have several names, as in "Wave, reinforcements" or "Hound (Hnd)".
        let mut names = self.term.split([',', '(']).map(words_of);
        if query.is_empty() {
            None
        } else if term == query || names.any(|name| name == query) {
            Some(Relevance::IsTheTerm)
        } else if query.iter().all(|word| term.contains(word)) {
            Some(Relevance::IsInTheTerm)
        } else if begins_words_of(&term, query) {
            Some(Relevance::BeginsAWordOfTheTerm)
        } else if begins_words_of(&[term, words_of(&self.text)].concat(), query) {
            Some(Relevance::IsInTheText)
        } else {
            None
        }
    }
}

pub fn search<'a>(articles: &'a [Article], query: &str) -> Found<'a> {
    let words = words_of(query);
    let mut found: Vec<_> =
        articles.iter().filter_map(|article| Some((article.relevance(&words)?, article))).collect();
    if found.is_empty() {
        return Found::Nothing(nearest_words(articles, query));
    }
    found.sort_by_key(|&(relevance, _)| relevance);
    Found::Articles(found.into_iter().map(|(_, article)| article).take(MOST_RESULTS).collect())
}

fn begins_words_of(words: &[String], query: &[String]) -> bool {
    query.iter().all(|wanted| {
        words.iter().any(|word| {
            word == wanted || (wanted.len() >= SHORTEST_PREFIX && word.starts_with(wanted.as_str()))
        })
    })
}

/// Cuts text into words in lower case. A final s is dropped, so that a plural finds its singular.
fn words_of(text: &str) -> Vec<String> {
    let singular = |word: String| match word.strip_suffix('s') {
        Some(stem) if stem.len() >= SHORTEST_PREFIX && !stem.ends_with('s') => stem.to_string(),
        _ => word,
    };
    plain_words(text).map(singular).collect()
}

fn plain_words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}

fn nearest_words(articles: &[Article], query: &str) -> Vec<String> {
    let is_a_real_word =
        |word: &String| word.len() > SHORTEST_PREFIX && word.chars().all(char::is_alphabetic);
    let known: BTreeSet<String> = articles
        .iter()
        .flat_map(|article| plain_words(&article.term))
        .filter(is_a_real_word)
        .collect();
    let asked: Vec<String> = plain_words(query).collect();
    let likeness = |word: &String| {
        asked.iter().map(|wanted| strsim::jaro_winkler(wanted, word)).fold(0.0, f64::max)
    };
    let mut nearest: Vec<(f64, String)> =
        known.into_iter().map(|word| (likeness(&word), word)).collect();
    nearest.sort_by(|(first, _), (second, _)| second.total_cmp(first));
    nearest.into_iter().take(MOST_SUGGESTIONS).map(|(_, word)| word).collect()
}
