//! Files are read however and wherever they were saved, and nothing is left near them.

use std::fs;
use std::io::ErrorKind;

use super::*;

in_every_language!(an_odd_path_and_cp949_leave_no_trace);

fn sample(language: Language) -> String {
    fs::read_to_string(fixture("habits", language, "sheep_second_attempt")).unwrap()
}

fn an_odd_path_and_cp949_leave_no_trace(language: Language) {
    let root = tempfile::tempdir().unwrap();
    let (folder, temporary) = (root.path().join("-[level 3] #92343 $(x);'"), root.path().join("임시 폴더"));
    fs::create_dir(&folder).unwrap();
    fs::create_dir(&temporary).unwrap();
    let path = folder.join(format!("양과\u{2005}늑대.{}", language.extension().to_uppercase()));
    fs::write(&path, encoding_rs::EUC_KR.encode(&sample(language).replace('\n', "\r\n")).0).unwrap();

    let host = Host { temporary: temporary.clone(), ..Host::current() };
    assert_right(&prepare_on(&host, &path).unwrap(), "odd path");
    assert_eq!(folder.read_dir().unwrap().count(), 1);
    assert_eq!(temporary.read_dir().unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_folder_that_forbids_running_programs_is_no_fault_of_the_solution() {
    use std::os::unix::fs::PermissionsExt;

    let temporary = tempfile::tempdir().unwrap();
    let host = Host { temporary: temporary.path().to_owned(), ..Host::current() };
    let program = prepare_on(&host, &fixture("faults", Language::Cpp, "exit")).unwrap();
    let built = temporary.path().read_dir().unwrap().next().unwrap().unwrap().path().join("program");
    fs::set_permissions(built, fs::Permissions::from_mode(0o644)).unwrap();
    assert_eq!(
        program.worker(&Monitor::new()).run(&line_of(2), PATIENCE).err(),
        Some(PrepareError::System { reason: ErrorKind::PermissionDenied })
    );
}

#[test]
fn every_encoding_gives_the_same_code() {
    for &language in Language::ALL {
        let text = sample(language);
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16 = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect();
        let from_a_web_page = text.replace("\n  ", "\n\u{a0}\u{a0}");
        for bytes in [windows.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(source::read(&bytes, None, &Options::default()).unwrap().text, text);
        }
        let code = source::read(from_a_web_page.as_bytes(), None, &Options::default()).unwrap();
        assert!(!code.masked.contains('\u{a0}'));
    }
}

#[test]
fn what_is_not_source_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |name: &str, bytes: &[u8]| {
        fs::write(folder.path().join(name), bytes).unwrap();
        prepare(&folder.path().join(name)).err().unwrap()
    };
    let unreadable = |reason| PrepareError::Unreadable { reason };
    assert_eq!(prepare(&folder.path().join("absent.py")).err(), Some(unreadable(ErrorKind::NotFound)));
    assert_eq!(prepare(folder.path()).err(), Some(unreadable(ErrorKind::IsADirectory)));
    assert_eq!(refusal("huge.py", &vec![b' '; 2 << 20]), unreadable(ErrorKind::FileTooLarge));
    assert_eq!(
        refusal("binary.py", b"\x7fELF\x02\x01\x01\0\0\0\0\x03\0>\0\x01"),
        unreadable(ErrorKind::InvalidData)
    );
    assert_eq!(refusal("empty.py", b""), PrepareError::NoSolution { language: Language::Python });
    assert_eq!(
        refusal("a.ts", b"function solution(a: number[], b: number[][]) {}"),
        PrepareError::UnknownLanguage
    );
    assert_eq!(
        refusal("a.txt", b"def solve(): pass"),
        PrepareError::NoSolution { language: Language::Python }
    );
}
