//! `--svg`.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::*;

fn draw(input: &str, path: &Path) -> Run {
    explain(&[input, "--svg", path.to_str().unwrap()])
}

#[test]
fn a_picture_replaces_an_older_one_and_leaves_nothing_else() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("그림.svg");
    for (input, caption) in [(OPEN_BOARD, "A wins in 5 moves."), (SMALL_TREE, "all 3 sheep")] {
        let run = draw(input, &path);
        assert_eq!((run.status, run.stdout), (0, explain(&[input]).stdout));
        let picture = fs::read_to_string(&path).unwrap();
        assert!(picture.starts_with("<svg") && picture.ends_with("</svg>\n") && picture.contains(caption));
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_picture_after_steps_says_whose_they_are_and_gives_both_results() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("picture.svg");
    let game = ["from the start: A wins in 5 moves.", "Move 1 is from your game.", "start: B wins in 6"];
    let walk = ["gathers all 3 sheep.", "steps 1 to 2 are yours.", "the best total is 2 sheep."];
    let trap = "[0,0,1,1,0], [[0,1],[1,2],[1,3],[3,4]]";
    for (input, steps, caption) in [(OPEN_BOARD, "[[0,0]]", game), (trap, "[1,2]", walk)] {
        explain(&[input, "--after", steps, "--svg", path.to_str().unwrap()]);
        let picture = fs::read_to_string(&path).unwrap();
        assert!(caption.iter().all(|line| picture.contains(line)), "{picture}");
    }
}

#[test]
fn the_guides_show_what_is_drawn_today() {
    let (folder, images) =
        (TempDir::new().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/images"));
    for (name, input, method) in [("platforms", OPEN_BOARD, "parity"), ("sheep", GREEDY_TRAP, "subsets")] {
        for (language, suffix) in [("en", ".svg"), ("ko", ".ko.svg")] {
            let path = folder.path().join(format!("{name}{suffix}"));
            explain(&[input, "--method", method, "--lang", language, "--svg", path.to_str().unwrap()]);
            let published = fs::read_to_string(images.join(path.file_name().unwrap())).unwrap();
            assert_eq!(published, fs::read_to_string(path).unwrap());
        }
    }
}

#[test]
fn anything_else_is_refused_before_the_search() {
    let folder = TempDir::new().unwrap();
    let files = [("notes.svg", "notes"), ("page.html", "<html><svg></svg></html>"), ("empty.txt", "")];
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for name in ["notes.svg", "page.html", "empty.txt", ".", "missing/picture.svg", "new/"] {
        // A search of this board would never end.
        let run = explain(&[
            &full_board(12, 12),
            "--method",
            "parity",
            "--svg",
            folder.path().join(name).to_str().unwrap(),
        ]);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{name}");
    }
    assert!(files.iter().all(|(name, text)| fs::read_to_string(folder.path().join(name)).unwrap() == *text));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), files.len());
}

#[test]
fn the_input_is_kept_even_if_it_is_an_svg() {
    let folder = TempDir::new().unwrap();
    let (path, text) = (folder.path().join("case.svg"), format!("<svg>\n{SMALL_TREE}\n</svg>"));
    fs::write(&path, &text).unwrap();
    assert!(draw(path.to_str().unwrap(), &path).complaint().contains("is the input"));
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn bad_input_and_a_stopped_game_write_nothing() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("picture.svg");
    assert_eq!(draw("[[2]], [0,0], [0,0]", &path).status, 2);
    let stopped = explain(&[
        &full_board(12, 12),
        "--method",
        "parity",
        "--time-limit",
        "0.01",
        "--svg",
        path.to_str().unwrap(),
    ]);
    assert!(stopped.status == 3 && stopped.complaint().contains("no picture"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_only_to_an_svg() {
    let folder = TempDir::new().unwrap();
    let at = |name: &str| folder.path().join(name);
    fs::write(at("old"), "<svg/>").unwrap();
    fs::write(at("notes"), "notes").unwrap();
    for (target, status) in [("old", 0), ("notes", 2), ("nowhere", 2)] {
        let link = at(&format!("{target}.svg"));
        std::os::unix::fs::symlink(at(target), &link).unwrap();
        assert_eq!(draw(SMALL_TREE, &link).status, status);
        assert!(link.is_symlink());
    }
    assert!(fs::read_to_string(at("old")).unwrap().contains("sheep"));
    assert_eq!(fs::read_to_string(at("notes")).unwrap(), "notes");
    assert!(!at("nowhere").exists());
}
