//! The command, with its help taken from the catalogue.

use clap::{Arg, ArgAction, Command, CommandFactory};
use surefoot_present::messages::{Messages, t};

use crate::args::Cli;
use crate::terminal::{self, paint, style};

/// Flags that mean the same for every verb that has them.
const SHARED_FLAGS: [&str; 6] = ["lang", "color", "help", "version", "threads", "memory"];

pub fn command(messages: &Messages) -> Command {
    describe(bare_command(), messages)
        .subcommand_value_name("VERB")
        .subcommand_help_heading(t!(messages, "usage-verbs-heading"))
        .mut_subcommands(|verb| describe(verb, messages))
}

/// clap's own help and version flags can't be translated, so these replace them.
fn bare_command() -> Command {
    Cli::command()
        .max_term_width(terminal::COLUMNS)
        .args_override_self(true)
        .disable_help_subcommand(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(Arg::new("help").short('h').long("help").global(true).action(ArgAction::Help))
        .arg(Arg::new("version").short('V').long("version").action(ArgAction::Version))
}

fn describe(command: Command, messages: &Messages) -> Command {
    let text = |id: String| messages.format(&id, Default::default());
    let heading = |title: String| paint(style::STRONG.underline(), format_args!("{title}:"));
    let verb = command.get_name().to_owned();
    // The examples are part of the template, since clap would break the lines of `after_help`.
    let template = format!(
        "{{about}}\n\n{} {{usage}}\n\n{{all-args}}\n\n{}\n  {}",
        heading(t!(messages, "usage-usage-heading")),
        heading(t!(messages, "usage-examples-heading")),
        text(examples_id(&verb)).replace('\n', "\n  "),
    );
    command.about(text(about_id(&verb))).help_template(template).mut_args(|arg| {
        let help = text(arg_id(&verb, &arg));
        let heading = if arg.is_positional() {
            t!(messages, "usage-arguments-heading")
        } else {
            t!(messages, "usage-options-heading")
        };
        // Choices and defaults are in the translated text. A negative number should reach its flag's parser.
        let (takes_value, is_flag) = (arg.get_action().takes_values(), !arg.is_positional());
        let order = if arg.is_global_set() { usize::MAX } else { arg.get_display_order() };
        arg.help(help)
            .help_heading(heading)
            .display_order(order)
            .hide_possible_values(takes_value)
            .hide_default_value(takes_value)
            .allow_negative_numbers(takes_value && is_flag)
    })
}

fn about_id(verb: &str) -> String {
    format!("help-{verb}")
}

fn examples_id(verb: &str) -> String {
    format!("help-{verb}-examples")
}

fn arg_id(verb: &str, arg: &Arg) -> String {
    let name = arg.get_id().as_str();
    format!("help-{}-{}", if SHARED_FLAGS.contains(&name) { "any" } else { verb }, name.replace('_', "-"))
}

/// The ids that [`command`] computes, which a search of the source can't find.
#[cfg(test)]
pub fn message_ids() -> Vec<String> {
    let top = bare_command();
    let ids_of = |command: &Command| {
        let verb = command.get_name();
        let args = command.get_arguments().map(|arg| arg_id(verb, arg));
        args.chain([about_id(verb), examples_id(verb)]).collect::<Vec<_>>()
    };
    top.get_subcommands().chain([&top]).flat_map(ids_of).collect()
}
