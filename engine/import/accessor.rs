//! Accessors: lists of numbers in a buffer, which may be interleaved, packed into small integers, or sparse.

use gltf::json::accessor::{ComponentType, Type};
use gltf::json::validation::Checked::Valid;
use gltf::json::{Accessor, Index};

use super::document::{Document, slice};
use super::{invalid, item, within};
use crate::Result;

/// How many elements an accessor claims to have.
pub(super) fn count(document: &Document, index: Index<Accessor>) -> Result<u64> {
    Ok(item(&document.root.accessors, index.value(), "accessor")?.count.0)
}

/// Fails unless it has an element for each of so many vertices.
pub(super) fn check_per_vertex(document: &Document, index: Index<Accessor>, vertices: u64) -> Result {
    if count(document, index)? != vertices {
        return Err(invalid(format!("accessor {index} doesn't have one element for each of {vertices} positions")));
    }
    Ok(())
}

/// Whether its elements have four numbers each, as colours with alpha do.
pub(super) fn is_vec4(document: &Document, index: Index<Accessor>) -> Result<bool> {
    Ok(item(&document.root.accessors, index.value(), "accessor")?.type_ == Valid(Type::Vec4))
}

/// Reads elements of `N` numbers each. An `f64` holds every type exactly. The caller has budgeted for the [`count`].
pub(super) fn read<const N: usize>(document: &Document, index: Index<Accessor>) -> Result<Vec<[f64; N]>> {
    let accessor = item(&document.root.accessors, index.value(), "accessor")?;
    elements(document, accessor).map_err(within(format_args!("accessor {index}")))
}

/// The same, where every number has to be finite.
pub(super) fn read_finite<const N: usize>(document: &Document, index: Index<Accessor>) -> Result<Vec<[f64; N]>> {
    let elements = read(document, index)?;
    let is_finite = elements.as_flattened().iter().all(|number| number.is_finite());
    if is_finite { Ok(elements) } else { Err(invalid(format!("accessor {index} has a number that isn't finite"))) }
}

fn elements<const N: usize>(document: &Document, accessor: &Accessor) -> Result<Vec<[f64; N]>> {
    let (Valid(component), Valid(shape)) = (accessor.component_type, accessor.type_) else {
        return Err(invalid("its type is unknown"));
    };
    if shape.multiplicity() != N {
        return Err(invalid(format!("its elements have {} numbers each, not {N}", shape.multiplicity())));
    }
    let format = Format { component: component.0, normalized: accessor.normalized };
    let count = accessor.count.0;
    let mut elements = match accessor.buffer_view {
        Some(view) => format.unpack(document.view(view)?, accessor.byte_offset.unwrap_or_default().0, count)?,
        None => vec![[0.0; N]; count as usize],
    };
    if let Some(sparse) = &accessor.sparse {
        let (Valid(component), true) = (sparse.indices.component_type, sparse.count.0 <= count) else {
            return Err(invalid("its sparse indices are of an unknown type, or outnumber its elements"));
        };
        let (indices, values) = (&sparse.indices, &sparse.values);
        let changes = sparse.count.0;
        let index_format = Format { component: component.0, normalized: false };
        let indices = index_format.unpack(document.view(indices.buffer_view)?, indices.byte_offset.0, changes)?;
        let values = format.unpack(document.view(values.buffer_view)?, values.byte_offset.0, changes)?;
        for ([index], value) in indices.into_iter().zip(values) {
            let past = || invalid(format!("its sparse index {index} is past its {count} elements"));
            *elements.get_mut(index as usize).ok_or_else(past)? = value;
        }
    }
    Ok(elements)
}

/// How one number is stored.
#[derive(Clone, Copy)]
struct Format {
    component: ComponentType,
    /// Whether an integer stands for a fraction of its type's largest value.
    normalized: bool,
}

impl Format {
    fn unpack<const N: usize>(self, view: (&[u8], Option<usize>), offset: u64, count: u64) -> Result<Vec<[f64; N]>> {
        let size = self.component.size();
        let (bytes, stride) = view;
        let stride = stride.unwrap_or(N * size);
        if !(N * size..=252).contains(&stride) {
            return Err(invalid(format!("its stride is {stride} bytes, but must be {} to 252", N * size)));
        }
        // The last element needs no padding after it.
        let length = (count * stride as u64).saturating_sub((stride - N * size) as u64);
        let bytes = slice(bytes, offset, length).ok_or_else(|| invalid("it runs past the end of its buffer view"))?;
        Ok(bytes.chunks(stride).map(|element| std::array::from_fn(|at| self.number(&element[at * size..]))).collect())
    }

    fn number(self, bytes: &[u8]) -> f64 {
        let (value, largest) = match self.component {
            ComponentType::I8 => (f64::from(bytes[0].cast_signed()), f64::from(i8::MAX)),
            ComponentType::U8 => (bytes[0].into(), u8::MAX.into()),
            ComponentType::I16 => (i16::from_le_bytes([bytes[0], bytes[1]]).into(), i16::MAX.into()),
            ComponentType::U16 => (u16::from_le_bytes([bytes[0], bytes[1]]).into(), u16::MAX.into()),
            ComponentType::U32 => {
                (u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into(), u32::MAX.into())
            }
            ComponentType::F32 => return f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into(),
        };
        if self.normalized { (value / largest).max(-1.0) } else { value }
    }
}
