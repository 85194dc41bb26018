//! The worker's end of its channel: it answers the legs' requests, and hands orders to Python.

use std::sync::Mutex;

use bscore_arena::protocol::{EXPLAINED_FAULTS, PLAY, answer_each};
use bscore_arena::{Channel, ChannelError, lock};
use pyo3::buffer::PyBuffer;
use pyo3::prelude::*;

use super::ends::Ends;
use super::responder::{Progress, Responder, garbled, responder};
use super::switch::Switch;

#[pyclass]
pub struct Server(Mutex<Serving>);

struct Serving {
    channel: Channel,
    progress: Progress,
    /// By slot.
    legs: Vec<Option<Box<dyn Responder>>>,
    message: Vec<u8>,
    replies: Vec<u8>,
}

#[pymethods]
impl Server {
    #[new]
    fn new(ends: Ends) -> PyResult<Server> {
        let (channel, (progress, legs, message, replies)) = (ends.open(None)?, Default::default());
        Ok(Server(Mutex::new(Serving { channel, progress, legs, message, replies })))
    }

    fn report_to(&mut self, py: Python<'_>, progress: PyBuffer<u8>) -> PyResult<()> {
        lock(&self.0).progress = Progress::shared(py, progress)?;
        Ok(())
    }

    fn open(
        &mut self,
        slot: usize,
        rules: &Bound<'_, PyAny>,
        bot: &Bound<'_, PyAny>,
        output_filter: Py<PyAny>,
    ) -> PyResult<()> {
        let Serving { legs, progress, .. } = &mut *lock(&self.0);
        let leg = responder(rules, bot, progress.clone(), Some(output_filter), EXPLAINED_FAULTS)?;
        legs.resize_with(legs.len().max(slot + 1), || None);
        legs[slot] = Some(leg);
        Ok(())
    }

    fn close(&mut self, slot: usize) {
        lock(&self.0).legs.get_mut(slot).map(Option::take);
    }

    fn answer(&mut self, answer: &[u8]) {
        lock(&self.0).channel.post(answer);
    }

    fn next_order(&mut self, py: Python<'_>, switch: Option<&Switch>) -> PyResult<Option<Vec<u8>>> {
        let Serving { channel, legs, message, replies, .. } = &mut *lock(&self.0);
        // The bot's own threads run while this one waits.
        while py.detach(|| receive(channel, message)).is_ok() {
            if message.first() != Some(&PLAY) {
                return Ok(Some(message.clone()));
            }
            answer_each(message, replies, |slot, request, reply| {
                switch.ok_or_else(garbled)?.enter(py, slot.into())?;
                let leg = legs.get_mut(usize::from(slot)).and_then(Option::as_mut);
                leg.ok_or_else(garbled)?.answer(py, request, reply)
            })?;
            channel.post(replies);
        }
        Ok(None)
    }
}

fn receive(channel: &mut Channel, message: &mut Vec<u8>) -> Result<(), ChannelError> {
    loop {
        if let Some(whole) = channel.step(usize::MAX)? {
            whole.clone_into(message);
            return Ok(());
        }
    }
}
