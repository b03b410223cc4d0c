//! Sorts a wasm file's functions by name, and drops the names.
//!
//! gzip finds repeats only within 32 KB. The copies of a generic function are much alike and have one name, so with
//! them side by side a download is about a twentieth smaller.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser, Payload, TypeRef,
};

pub fn sort_functions(wasm: &[u8]) -> Result<Vec<u8>> {
    // Imported functions have the first numbers, and keep them.
    let (mut imported, mut names) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                imported = section.into_imports().flatten().filter(|it| matches!(it.ty, TypeRef::Func(_))).count();
            }
            Payload::FunctionSection(section) => names = vec![""; section.count() as usize],
            Payload::CustomSection(section) => {
                for (number, name) in function_names(&section) {
                    if let Some(slot) = number.checked_sub(imported).and_then(|own| names.get_mut(own)) {
                        *slot = name;
                    }
                }
            }
            _ => {}
        }
    }
    let mut order: Vec<usize> = (0..names.len()).collect();
    order.sort_by_key(|&own| names[own].trim_start_matches('<'));
    let mut numbers: Vec<u32> = (0..(imported + names.len()) as u32).collect();
    for (place, &own) in order.iter().enumerate() {
        numbers[imported + own] = (imported + place) as u32;
    }
    let mut module = Module::new();
    Sorter { order, numbers }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

fn function_names<'a>(section: &CustomSectionReader<'a>) -> Vec<(usize, &'a str)> {
    let KnownCustom::Name(parts) = section.as_known() else { return Vec::new() };
    let functions = parts.flatten().filter_map(|part| if let Name::Function(map) = part { Some(map) } else { None });
    functions.flatten().flatten().map(|naming| (naming.index as usize, naming.name)).collect()
}

struct Sorter {
    /// The module's own functions, by their old places, in the new order.
    order: Vec<usize>,
    /// Every function's new number, by its old one.
    numbers: Vec<u32>,
}

impl Reencode for Sorter {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.numbers[old as usize])
    }

    fn parse_function_section(&mut self, into: &mut FunctionSection, from: FunctionSectionReader) -> Result<(), Error> {
        let types = from.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &own in &self.order {
            into.function(types[own]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, into: &mut CodeSection, from: CodeSectionReader) -> Result<(), Error> {
        let bodies = from.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.clone().into_iter().try_for_each(|own| self.parse_function_body(into, bodies[own].clone()))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Result<(), Error> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{
        EntityType, ExportKind, ExportSection, Function, ImportSection, NameMap, NameSection, TypeSection,
    };

    use super::*;

    /// After one import, functions that each call a function by its number. `exported` is one's number too.
    fn module(calls: [u32; 3], exported: u32) -> Module {
        let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
        let (mut functions, mut exports, mut code) = (FunctionSection::new(), ExportSection::new(), CodeSection::new());
        types.ty().function([], []);
        imports.import("page", "print", EntityType::Function(0));
        exports.export("main", ExportKind::Func, exported);
        for callee in calls {
            let mut body = Function::new([]);
            body.instructions().call(callee).end();
            functions.function(0);
            code.function(&body);
        }
        let mut module = Module::new();
        module.section(&types).section(&imports).section(&functions).section(&exports).section(&code);
        module
    }

    #[test]
    fn calls_and_exports_follow_their_functions() {
        let (mut map, mut names) = (NameMap::new(), NameSection::new());
        (0..).zip(["print", "c", "<a>", "b"]).for_each(|(number, name)| map.append(number, name));
        names.functions(&map);
        // c calls a, a calls b, and b calls the import.
        let mut unsorted = module([2, 3, 0], 1);
        unsorted.section(&names);
        assert_eq!(sort_functions(&unsorted.finish()).unwrap(), module([2, 0, 1], 3).finish());
    }
}
