//! A stored value with its names, for migrations to work on.

/// A struct is a map from field names. A variant is its name, or a map from its name to its
/// contents. `None` is nil, and `Some` and newtypes are what they hold.
pub type Tree = rmpv::Value;

/// Each method gives `None` if the tree is not of the shape that it expects.
pub trait TreeExt: Sized {
    fn of_fields<const N: usize>(fields: [(&str, Self); N]) -> Self;

    fn field(&mut self, name: &str) -> Option<&mut Self>;

    fn take_field(&mut self, name: &str) -> Option<Self>;

    fn add_field(&mut self, name: &str, value: impl Into<Self>) -> Option<()>;

    fn items(&mut self) -> Option<&mut [Self]>;

    fn rename_variant(&mut self, from: &str, to: &str);
}

impl TreeExt for Tree {
    fn of_fields<const N: usize>(fields: [(&str, Self); N]) -> Self {
        Self::Map(fields.map(|(name, value)| (name.into(), value)).into())
    }

    fn field(&mut self, name: &str) -> Option<&mut Self> {
        let found = entries(self)?.iter_mut().find(|(key, _)| key.as_str() == Some(name));
        found.map(|(_, value)| value)
    }

    fn take_field(&mut self, name: &str) -> Option<Self> {
        let entries = entries(self)?;
        let index = entries.iter().position(|(key, _)| key.as_str() == Some(name))?;
        Some(entries.remove(index).1)
    }

    fn add_field(&mut self, name: &str, value: impl Into<Self>) -> Option<()> {
        entries(self).map(|entries| entries.push((name.into(), value.into())))
    }

    fn items(&mut self) -> Option<&mut [Self]> {
        if let Self::Array(items) = self { Some(items) } else { None }
    }

    fn rename_variant(&mut self, from: &str, to: &str) {
        if self.as_str() == Some(from) {
            *self = to.into();
        } else if let Some(contents) = self.take_field(from) {
            *self = Self::of_fields([(to, contents)]);
        }
    }
}

fn entries(tree: &mut Tree) -> Option<&mut Vec<(Tree, Tree)>> {
    if let Tree::Map(entries) = tree { Some(entries) } else { None }
}
