//! Decoding bincode by a description of its types, with no need for the types themselves.

use std::cell::OnceCell;

use serde::de::DeserializeOwned;
use serde_bytes::ByteBuf;
use serde_reflection::{ContainerFormat, Format as Shape, Named, Registry, VariantFormat};

use super::{ENCODING, Format, Tree};
use crate::store::error::Unreadable;

/// The schema of each format from 2 on.
pub const SOURCES: [&str; (Format::CURRENT.0 - Format::FIRST.0) as usize] = [
    include_str!("../../../saves/schemas/format-2.json"),
    include_str!("../../../saves/schemas/format-3.json"),
];

thread_local! {
    /// Each schema is parsed when a file of its format is first met.
    static SCHEMAS: [OnceCell<Registry>; SOURCES.len()] = Default::default();
}

/// Decodes the type called `name`, into the tree that MessagePack with field names would give.
pub fn decode(format: Format, name: &str, payload: &[u8]) -> Result<Tree, Unreadable> {
    let index = usize::from(format.0 - Format::FIRST.0) - 1;
    let parse = || serde_json::from_str(SOURCES[index]).expect("a built-in schema is valid");
    SCHEMAS.with(|schemas| {
        Decoder { types: schemas[index].get_or_init(parse), rest: payload }.container(name)
    })
}

struct Decoder<'a> {
    types: &'a Registry,
    rest: &'a [u8],
}

type Decoded<T = Tree> = Result<T, Unreadable>;

impl Decoder<'_> {
    fn container(&mut self, name: &str) -> Decoded {
        match self.types.get(name).ok_or_else(|| Unreadable::damaged(format!("it is no {name}")))? {
            ContainerFormat::UnitStruct => Ok(Tree::Nil),
            ContainerFormat::NewTypeStruct(inner) => self.value(inner),
            ContainerFormat::TupleStruct(items) => self.sequence(items),
            ContainerFormat::Struct(fields) => self.fields(fields),
            ContainerFormat::Enum(variants) => {
                let index = self.take()?;
                self.variant(variants.get(&index).ok_or(Unreadable::Newer)?)
            }
        }
    }

    fn variant(&mut self, Named { name, value }: &Named<VariantFormat>) -> Decoded {
        let contents = match value {
            VariantFormat::NewType(inner) => self.value(inner)?,
            VariantFormat::Tuple(items) => self.sequence(items)?,
            VariantFormat::Struct(fields) => self.fields(fields)?,
            VariantFormat::Unit | VariantFormat::Variable(_) => return Ok(name.as_str().into()),
        };
        Ok(Tree::Map(vec![(name.as_str().into(), contents)]))
    }

    fn value(&mut self, shape: &Shape) -> Decoded {
        Ok(match shape {
            Shape::TypeName(name) => self.container(name)?,
            Shape::Bool => self.take::<bool>()?.into(),
            Shape::U8 => self.take::<u8>()?.into(),
            Shape::I8 => self.take::<i8>()?.into(),
            // Wider integers are all written the same way.
            Shape::U16 | Shape::U32 | Shape::U64 => self.take::<u64>()?.into(),
            Shape::I16 | Shape::I32 | Shape::I64 => self.take::<i64>()?.into(),
            Shape::Char => self.take::<char>()?.to_string().into(),
            Shape::Str => self.take::<String>()?.into(),
            Shape::Bytes => Tree::Binary(self.take::<ByteBuf>()?.into_vec()),
            Shape::Option(inner) if self.take()? => self.value(inner)?,
            Shape::Option(_) | Shape::Unit => Tree::Nil,
            Shape::Tuple(items) => self.sequence(items)?,
            Shape::TupleArray { content, size } => {
                self.sequence(std::iter::repeat_n(&**content, *size))?
            }
            Shape::Seq(item) => {
                let length = self.length()?;
                self.sequence(std::iter::repeat_n(&**item, length))?
            }
            Shape::Map { key, value } => {
                let entries =
                    (0..self.length()?).map(|_| Ok((self.value(key)?, self.value(value)?)));
                Tree::Map(entries.collect::<Decoded<_>>()?)
            }
            other => return Err(Unreadable::damaged(format!("nothing is stored as {other:?}"))),
        })
    }

    fn sequence<'s>(&mut self, shapes: impl IntoIterator<Item = &'s Shape>) -> Decoded {
        shapes.into_iter().map(|shape| self.value(shape)).collect::<Decoded<_>>().map(Tree::Array)
    }

    fn fields(&mut self, fields: &[Named<Shape>]) -> Decoded {
        let named =
            fields.iter().map(|field| Ok((field.name.as_str().into(), self.value(&field.value)?)));
        named.collect::<Decoded<_>>().map(Tree::Map)
    }

    fn length(&mut self) -> Decoded<usize> {
        let length = self.take()?;
        if length > self.rest.len() {
            return Err(Unreadable::damaged("it is cut short"));
        }
        Ok(length)
    }

    fn take<T: DeserializeOwned>(&mut self) -> Decoded<T> {
        let (value, used) = bincode::serde::decode_from_slice(self.rest, ENCODING)
            .map_err(|_| Unreadable::damaged("a value in it is malformed"))?;
        self.rest = &self.rest[used..];
        Ok(value)
    }
}
