//! Finding toolchains on machines that are set up in other ways.
#![cfg(unix)]

use super::*;

fn bare_machine(path: &Path) -> Host {
    Host { path: path.into(), java_home: None, home: None, ..Host::current() }
}

fn prepare_sample(host: &Host, language: Language) -> Result<Arc<Program>, PrepareError> {
    prepare_on(host, &fixture("faults", language, "exception"))
}

#[test]
fn a_missing_toolchain_is_named() {
    for &language in Language::ALL {
        let missing = PrepareError::MissingToolchain { language, runtime_only: false };
        let sample = fixture("faults", language, "compile_error");
        assert_eq!(prepare_on(&bare_machine(Path::new("")), &sample).err(), Some(missing));
    }
}

mod with_stand_ins {
    use std::fs;
    use std::os::unix::fs::symlink;

    use super::*;

    fn real(name: &str) -> PathBuf {
        Host::current().programs(&[name]).remove(0)
    }

    fn runtime_only() -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/faults/runtime-only")
    }

    /// Links rather than scripts: a script can't be run while another thread's fork holds it open.
    fn folder_with(programs: &[(&str, PathBuf)]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for (name, program) in programs {
            symlink(program, folder.path().join(name)).unwrap();
        }
        folder
    }

    #[test]
    fn a_stub_is_passed_over_for_the_py_launcher() {
        let own_path =
            std::process::Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
        let python = PathBuf::from(String::from_utf8(own_path.unwrap().stdout).unwrap().trim());
        let folder = folder_with(&[("python3", "/absent".into()), ("python", real("false")), ("py", python)]);
        let program = prepare_sample(&bare_machine(folder.path()), Language::Python).unwrap();
        assert_eq!(run_once(&program, &line_of(2), PATIENCE).outcome, Outcome::Answer(2));
    }

    #[test]
    fn a_jdk_is_found_off_the_path() {
        let jdk = real("javac").canonicalize().unwrap().ancestors().nth(2).unwrap().to_owned();
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join(".jdks")).unwrap();
        symlink(&jdk, home.path().join(".jdks/corretto-17")).unwrap();
        for host in [
            Host { java_home: Some(jdk.clone()), ..bare_machine(&runtime_only()) },
            Host { home: Some(home.path().to_owned()), ..bare_machine(Path::new("")) },
        ] {
            let program = prepare_sample(&host, Language::Java).unwrap();
            assert_eq!(run_once(&program, &line_of(2), PATIENCE).outcome, Outcome::Answer(2));
        }
    }

    /// This machine, with `folder` first on its `PATH`.
    fn with_first(folder: &Path) -> Host {
        let host = Host::current();
        let path =
            std::env::join_paths([folder.to_owned()].into_iter().chain(std::env::split_paths(&host.path)));
        Host { path: path.unwrap(), java_home: None, home: None, ..host }
    }

    #[test]
    fn a_version_managers_link_is_started_by_its_own_name() {
        let folder = folder_with(&[("java", runtime_only().with_file_name("shim/manager"))]);
        let program = prepare_sample(&bare_machine(folder.path()), Language::Java).unwrap();
        assert_eq!(run_once(&program, &line_of(2), PATIENCE).outcome, Outcome::Answer(2));
    }

    #[test]
    fn a_compiler_that_cannot_build_the_driver_is_passed_over_and_blames_nobody() {
        let broken = runtime_only().with_file_name("broken-compiler");
        let program = prepare_sample(&with_first(&broken), Language::Cpp).unwrap();
        assert_eq!(run_once(&program, &line_of(2), PATIENCE).outcome, Outcome::Answer(2));
        let alone = prepare_sample(&bare_machine(&broken), Language::Cpp).err();
        assert!(
            matches!(&alone, Some(PrepareError::BrokenToolchain { text, .. }) if text.contains("cxxabi.h")),
            "{alone:?}"
        );
    }

    /// Elsewhere `g++` may be Clang by another name.
    #[cfg(target_os = "linux")]
    fn gcc_alone() -> tempfile::TempDir {
        folder_with(&["g++", "as", "ld", "addr2line"].map(|name| (name, real(name))))
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn clang_comes_first_and_gcc_says_what_it_would_reject() {
        let path = runtime_only().join("../../verdicts/gcc_only.cpp");
        let Some(PrepareError::Compile { line, .. }) = prepare(&path).err() else {
            panic!("Clang is not used")
        };
        let code = "#include <vector>\nint solution(std::vector<int> a, std::vector<std::vector<int>> b) {\n\
            int plain[a.size()], fixed[1] = {1}; plain[0] = 1;\nbool set[a[0] + 1] = {false};\n\
            std::vector<int> narrowed = {a.size()};\nregister int unused;\nreturn 1; }";
        let (gcc, code) = (gcc_alone(), source::read(code.as_bytes(), None, &Options::default()).unwrap());
        let notes = build(&code, &Tools::new(&bare_machine(gcc.path()), &Monitor::new())).unwrap().notes();
        assert_eq!(notes, [4, 5, 6].map(|number| crate::Note::GccOnly(code.line(number).unwrap())));
        assert_eq!(line.unwrap().number, 18);
    }

    /// The other tests use Clang with GCC's library.
    #[cfg(target_os = "linux")]
    #[test]
    fn crashes_have_their_lines_under_gcc_and_under_libcxx() {
        let gcc = gcc_alone();
        let libcxx = with_first(&runtime_only().with_file_name("libcxx"));
        // Without the library, that compiler would be passed over for the next.
        let code = "#include <vector>\nint solution(std::vector<int> a, std::vector<std::vector<int>> b) { return _LIBCPP_VERSION; }";
        let code = source::read(code.as_bytes(), None, &Options::default()).unwrap();
        assert_eq!(
            build(&code, &Tools::new(&libcxx, &Monitor::new())).err(),
            None,
            "libc++ is not installed"
        );
        for host in [bare_machine(gcc.path()), libcxx] {
            for name in ["stack_overflow", "exception", "signal", "load_crash"] {
                let program = prepare_on(&host, &fixture("faults", Language::Cpp, name)).unwrap();
                let run = run_once(&program, &line_of(3), PATIENCE);
                let Outcome::Crashed(crash) = &run.outcome else { panic!("{name}: {run:?}") };
                assert!(
                    crash.line.as_ref().is_some_and(|line| line.text.ends_with("here")),
                    "{name}: {run:?}"
                );
            }
        }
    }

    #[test]
    fn a_runtime_without_a_compiler_is_told_apart() {
        let missing = PrepareError::MissingToolchain { language: Language::Java, runtime_only: true };
        assert_eq!(prepare_sample(&bare_machine(&runtime_only()), Language::Java).err(), Some(missing));
    }
}
