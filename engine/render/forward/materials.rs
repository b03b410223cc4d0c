//! The material table. Entities whose numbers are the same share a row, which `material.wgsl` reads.

use glam::{Vec2, Vec4};
use rustc_hash::FxHashMap;

use super::table::{SLOTS_ACROSS, Table};
use crate::{gpu_layout::gpu_struct, scene::Material};

/// How a cutoff of 1 is stored.
const CUTOFF_ONE: f32 = 32768.0;

gpu_struct! {
    pub(super) struct MaterialRow {
        srgb_color: [u8; 4],
        srgb_emissive_and_glow: [u8; 4],
        roughness_metallic_occlusion_uvs: [u8; 4],
        cutoff_and_sheen: u32,
        tiling: Vec2,
        normal_scale: f32,
        pub displacement: f32,
        parameters: Vec4,
    }
}

impl MaterialRow {
    pub fn new(material: &Material) -> Self {
        let byte = |number: f32| (number * 255.0 + 0.5) as u8;
        let [red, green, blue, _] = material.emissive.bytes();
        let [roughness, metallic, occlusion] = [material.roughness, material.metallic, material.occlusion].map(byte);
        let cutoff = (material.alpha_mode.cutoff() * CUTOFF_ONE).ceil() as u16;
        Self {
            srgb_color: material.color.bytes(),
            // The square root keeps weak glows fine-grained.
            srgb_emissive_and_glow: [red, green, blue, byte((material.glow / Material::MAX_GLOW).sqrt())],
            roughness_metallic_occlusion_uvs: [roughness, metallic, occlusion, material.second_uv.bits()],
            cutoff_and_sheen: u32::from(cutoff) | u32::from(byte(material.sheen)) << 16,
            tiling: material.tiling,
            normal_scale: material.normal_scale,
            displacement: material.displacement.max(0.0),
            parameters: material.parameters,
        }
    }
}

#[derive(Default)]
pub(super) struct Materials {
    pub table: Table<MaterialRow, SLOTS_ACROSS>,
    /// By number: how many entities have it.
    users: Vec<u32>,
    numbers: FxHashMap<[u64; 6], u32>,
    free_numbers: Vec<u32>,
}

impl Materials {
    /// The number of a material's row, which lasts until it is released.
    pub fn acquire(&mut self, material: &Material) -> u32 {
        let row = MaterialRow::new(material);
        let number = *self.numbers.entry(bytemuck::cast(row)).or_insert_with(|| {
            let number = self.free_numbers.pop().unwrap_or(self.users.len() as u32);
            self.users.resize(self.users.len().max(number as usize + 1), 0);
            // So that releasing never allocates.
            self.free_numbers.reserve(self.users.len() - self.free_numbers.len());
            self.table.set(number, &[row]);
            number
        });
        self.users[number as usize] += 1;
        number
    }

    pub fn release(&mut self, number: u32) {
        self.users[number as usize] -= 1;
        if self.users[number as usize] == 0 {
            self.numbers.remove(&bytemuck::cast::<_, [u64; 6]>(self.table.items[number as usize]));
            self.free_numbers.push(number);
        }
    }
}

#[test]
fn the_shader_agrees_on_the_layout() {
    use crate::render::shaders::tests::{assert_constant, assert_same_layout};
    assert_same_layout::<MaterialRow>("material");
    assert_constant("material", "CUTOFF_ONE", format!("{CUTOFF_ONE:?}"));
}

#[test]
fn alike_materials_share_a_row_and_one_that_keeps_changing_takes_two() {
    let mut materials = Materials::default();
    let [plain, again] = [0; 2].map(|_| materials.acquire(&Material::default()));
    materials.release(again);
    let mut changing = materials.acquire(&Material::default().rough(0.0));
    for step in 1..100 {
        let next = materials.acquire(&Material::default().rough(step as f32 / 255.0));
        materials.release(std::mem::replace(&mut changing, next));
    }
    assert_eq!((plain, materials.table.items.len(), materials.acquire(&Material::default())), (again, 3, plain));
}
