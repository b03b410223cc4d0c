use misket::glam::IVec2;
use puzzle::LEVELS;

use super::*;

fn assert_arrows_reach_every_pencil(table: &Table<Mat>) {
    let left: Vec<_> = (0..table.board().holds.len()).filter(|&pencil| !table.state().has_left(pencil)).collect();
    for &start in &left {
        let (mut reached, mut next) = (vec![start], 0);
        while let Some(&from) = reached.get(next) {
            for way in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
                reached.extend(hand::neighbour(table, from, way).filter(|pencil| !reached.contains(pencil)));
            }
            next += 1;
        }
        assert_eq!(reached.len(), left.len(), "from {start} in {} after {:?}", table.board(), table.moves());
    }
}

#[test]
fn the_arrows_lead_from_any_pencil_to_any_other() {
    for level in 1..=LEVELS {
        let mut table = Table::new(Mat::level(level).0, Rect::default());
        let win = finish(async |effort| table.board().solve(table.state(), effort).await).unwrap().unwrap();
        for pencil in win.moves {
            assert_arrows_reach_every_pencil(&table);
            table.play(pencil).unwrap();
        }
    }
}

#[test]
fn the_mat_and_the_shelf_fit_any_area_side_by_side() {
    for size in [vec2(360.0, 500.0), vec2(320.0, 380.0), vec2(700.0, 240.0), vec2(640.0, 690.0), Vec2::ONE] {
        let area = Rect::around(vec2(400.0, 400.0), size);
        for level in 1..=LEVELS {
            let layout = Layout::new(area, &Mat::level(level).0);
            let parts = [layout.grid, bounds(layout.tray(), holders::TRAY), bounds(layout.carton(0.0), holders::BOX)];
            for (index, part) in parts.into_iter().enumerate() {
                assert!(!part.is_empty() && part.intersection(area) == part, "level {level} in {size}");
                assert!(parts[..index].iter().all(|other| other.intersection(part).is_empty()));
            }
        }
    }
}
