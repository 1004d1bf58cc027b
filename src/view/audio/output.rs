//! The sound device. The engine's own is opened once, and stays silent for good if that device is unplugged.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, StreamError};
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Output>();
    if app.is_plugin_added::<bevy::winit::WinitPlugin>() {
        let (sender, opened) = mpsc::channel();
        std::thread::spawn(move || keep_open(&sender));
        app.insert_resource(Opened(opened.into())).add_systems(First, take_device);
    }
}

const BETWEEN_LOOKS: Duration = Duration::from_secs(1);

/// It changes with the device. With none, sounds are dropped.
#[derive(Resource, Default)]
pub(super) struct Output(pub Option<Mixer>);

#[derive(Resource)]
struct Opened(Mutex<Receiver<Option<Mixer>>>);

fn take_device(mut opened: ResMut<Opened>, mut output: ResMut<Output>) {
    if let Some(mixer) = opened.0.get_mut().unwrap_or_else(PoisonError::into_inner).try_iter().last() {
        output.0 = mixer;
    }
}

/// The default device, or else any that opens.
fn open(lost: &mpsc::SyncSender<()>) -> Option<MixerDeviceSink> {
    let (host, lost) = (cpal::default_host(), lost.clone());
    let on_error = move |error| _ = (error != StreamError::BufferUnderrun).then(|| lost.try_send(()));
    let others = std::iter::once_with(|| host.output_devices()).flatten().flatten();
    let others =
        others.filter(|it| it.description().is_ok_and(|it| it.driver().is_some_and(|it| it != "null")));
    let mut sink = host.default_output_device().into_iter().chain(others).find_map(|device| {
        DeviceSinkBuilder::from_device(device)
            .ok()?
            .with_error_callback(on_error.clone())
            .open_sink_or_fallback()
            .ok()
    })?;
    sink.log_on_drop(false);
    Some(sink)
}

/// Opens it again whenever it fails, or the system has another default. It has a thread, since opening can be slow.
fn keep_open(opened: &Sender<Option<Mixer>>) {
    let default = || cpal::default_host().default_output_device().and_then(|it| it.id().ok());
    let mut has_worked = false;
    loop {
        let ((lost, losses), chosen) = (mpsc::sync_channel(1), default());
        let sink = open(&lost);
        if opened.send(sink.as_ref().map(|it| it.mixer().clone())).is_err() {
            return;
        }
        has_worked |= sink.is_some();
        // ALSA complains of every try, so a machine that never had sound waits for a new default.
        let is_settled = sink.is_some() || !has_worked;
        while losses.recv_timeout(BETWEEN_LOOKS).is_err() && is_settled && default() == chosen {}
        drop(sink);
        std::thread::sleep(BETWEEN_LOOKS / 4);
    }
}
