//! The real window under Xvfb, with real clicks and keys from xdotool.
#![cfg(target_os = "linux")]

mod desk;

use std::process::Command;

use owls_parlour::engine::game::{Cell, Game};
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::line::Line;

use self::desk::{Desk, PARLOUR};

/// The middle of a cell in a window of 640 by 360, where the board is 348 high and at the left.
fn pixel_of(game: GameId, cell: Cell) -> [u32; 2] {
    let (origin, height) = match game {
        GameId::Flip => ([40.0, 40.0], 880.0),
        GameId::Four => ([30.0, 125.0], 800.0),
        GameId::Isolate => ([40.0, 40.0], 780.0),
    };
    let along =
        |origin: f32, index: u8| (origin + 100.0 * f32::from(index) + 50.0) * 348.0 / height;
    [(6.0 + along(origin[0], cell.column)) as u32, (6.0 + along(origin[1], cell.row)) as u32]
}

#[test]
fn a_game_of_each_kind_is_finished_with_clicks_and_keys() {
    for &game in GameId::ALL {
        let flags = ["--game", game.id(), "--level", "easy", "--seed", "3"];
        let Some(mut desk) = Desk::open(&flags) else { return };
        let mut line = Line::new(game.start());
        for turn in 0.. {
            let position = line.position();
            let Some(&own) = position.legal_moves().first() else { break };
            if position.mover().index() == 0 {
                for cell in position.move_cells(own) {
                    match turn % 4 {
                        0 | 1 => desk.click(pixel_of(game, cell)),
                        _ => desk.type_and_enter(&position.cell_name(cell)),
                    }
                }
            }
            let prefix = format!("{} plays ", game.side_name(position.mover()));
            let played = position.parse_move(&desk.hear(&prefix)[prefix.len()..]).unwrap();
            assert!(position.mover().index() == 1 || played == own, "{played} for {own}");
            line.push(played).unwrap();
        }
        desk.hear(match line.position().outcome().unwrap().winner().map(|side| side.index()) {
            Some(0) => "You win",
            Some(_) => "The computer wins",
            None => "It is a draw",
        });
    }
}

#[test]
fn the_sound_device_is_held_only_while_there_is_something_to_hear() {
    let Some(screen) = desk::Screen::start() else { return };
    screen.plug_in_a_silent_speaker();
    let desk = Desk::on(screen, &["--game", "four", "--level", "easy"]);
    desk.wait_for_stream(false);
    desk.type_and_enter("4");
    desk.wait_for_stream(true);
    desk.wait_for_stream(false);
}

fn refusal(command: &mut Command) -> (Option<i32>, String) {
    let output = command
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("XDG_CURRENT_DESKTOP")
        .env("LANGUAGE", "en")
        .env("RUST_BACKTRACE", "1")
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(!message.contains("panicked") && !message.contains("backtrace"), "{message}");
    (output.status.code(), message)
}

#[test]
fn with_no_display_it_says_so() {
    let (status, message) = refusal(Command::new(PARLOUR).env_remove("DISPLAY"));
    assert!(status == Some(1) && message.contains("no display"), "{message}");
}

#[test]
fn with_no_graphics_adapter_it_says_so() {
    let Some(screen) = desk::Screen::start() else { return };
    let mut command = screen.command(PARLOUR);
    let (status, message) =
        refusal(command.env("VK_ICD_FILENAMES", "/none").env("VK_DRIVER_FILES", "/none"));
    assert!(status == Some(1) && message.contains("no graphics adapter"), "{message}");
}

#[test]
fn a_bad_flag_is_named_before_any_window_opens() {
    let mut command = Command::new(PARLOUR);
    let (status, message) =
        refusal(command.env_remove("DISPLAY").args(["--game", "four", "--moves", "48"]));
    assert!(status == Some(2) && message.contains("move 2, 8, is not a column"), "{message}");
}

#[test]
fn a_language_that_the_game_lacks_is_named() {
    let mut command = Command::new(PARLOUR);
    let (status, message) = refusal(command.env_remove("DISPLAY").args(["--lang", "tlh"]));
    assert!(status == Some(2) && message.contains("tlh") && !message.contains("unexpected"));
}
