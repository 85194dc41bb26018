//! A bot that plays in the referee's own process.

use bscore_arena::{Hooks, Player, PlayerError};
use pyo3::intern;
use pyo3::prelude::*;

use super::players::AnyPlayer;
use super::runner::BotRunner;
use crate::binding::Binding;

/// The referee's way to a loaded bot.
pub fn connect<G: Binding>(bot: &Bound<'_, PyAny>, rules: G::Rules) -> PyResult<AnyPlayer> {
    let hooks = read_hooks(&bot.getattr("hooks")?)?;
    let runner = BotRunner::<G>::local(rules, bot)?;
    let context = bot.getattr("context")?.unbind();
    Ok(Box::new(LocalPlayer { runner, hooks, context, reply: Vec::new() }))
}

pub fn read_hooks(names: &Bound<'_, PyAny>) -> PyResult<Hooks> {
    Hooks::named(|name| names.contains(name))
}

struct LocalPlayer<G: Binding> {
    runner: BotRunner<G>,
    hooks: Hooks,
    /// The context manager that its code runs inside.
    context: Py<PyAny>,
    reply: Vec<u8>,
}

impl<G: Binding> Player for LocalPlayer<G> {
    type Error = PyErr;

    fn start(&mut self) -> Result<Hooks, PlayerError<PyErr>> {
        Ok(self.hooks)
    }

    fn exchange(&mut self, request: &[u8], _questions: usize) -> Result<&[u8], PlayerError<PyErr>> {
        Python::attach(|py| {
            // Hooks that are not written in Python would never notice Ctrl-C.
            py.check_signals()?;
            self.context.call_method0(py, intern!(py, "__enter__"))?;
            let answered = self.runner.answer(py, request, &mut self.reply);
            let no_error = (py.None(), py.None(), py.None());
            answered.and(self.context.call_method1(py, intern!(py, "__exit__"), no_error))
        })
        .map_err(PlayerError::Aborted)?;
        Ok(&self.reply)
    }

    fn stop(&mut self) -> PyResult<()> {
        Ok(())
    }
}
