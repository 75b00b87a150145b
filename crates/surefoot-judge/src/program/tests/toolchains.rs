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

    #[test]
    fn a_runtime_without_a_compiler_is_told_apart() {
        let missing = PrepareError::MissingToolchain { language: Language::Java, runtime_only: true };
        assert_eq!(prepare_sample(&bare_machine(&runtime_only()), Language::Java).err(), Some(missing));
    }
}
