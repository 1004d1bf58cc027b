//! The fixed art that is loaded before anything is shown.

use std::ops::Index;

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageLoaderSettings;
use bevy::prelude::*;
use tidewire_content::Look;

/// What a field of a collection can be.
pub trait Loadable {
    /// Also lists what it has asked for in `all`.
    fn load(assets: &AssetServer, path: String, all: &mut Vec<UntypedHandle>) -> Self;
}

impl<A: Asset> Loadable for Handle<A> {
    fn load(assets: &AssetServer, path: String, all: &mut Vec<UntypedHandle>) -> Self {
        let handle = assets.load(path);
        all.push(handle.clone().untyped());
        handle
    }
}

/// A picture for the scene, whose pixels only the renderer keeps.
#[derive(Deref)]
pub struct Paint(Handle<Image>);

impl Loadable for Paint {
    fn load(assets: &AssetServer, path: String, all: &mut Vec<UntypedHandle>) -> Self {
        let settle = |it: &mut ImageLoaderSettings| {
            (it.asset_usage, it.is_srgb) = (RenderAssetUsages::RENDER_WORLD, false)
        };
        let handle = assets.load_builder().with_settings(settle).load(path);
        all.push(handle.clone().untyped());
        Self(handle)
    }
}

/// A file for each look, whose name takes the place of the path's `*`.
pub struct PerLook<T>([T; Look::ALL.len()]);

impl<T: Loadable> Loadable for PerLook<T> {
    fn load(assets: &AssetServer, path: String, all: &mut Vec<UntypedHandle>) -> Self {
        let path_of = |look| path.replace('*', &format!("{look:?}").to_lowercase());
        Self(Look::ALL.map(|look| T::load(assets, path_of(look), all)))
    }
}

impl<T> Index<Look> for PerLook<T> {
    type Output = T;

    fn index(&self, look: Look) -> &T {
        &self.0[look as usize]
    }
}

/// Declares a collection whose files are named like its fields. Each group is a type, a path and fields.
macro_rules! collection {
    ($(#[$doc:meta])* $name:ident { $($kind:ty, $path:literal: $($field:ident)+;)+ }) => {
        $(#[$doc])*
        #[derive(Resource)]
        pub struct $name {
            $($(pub $field: $kind,)+)+
        }

        impl $name {
            fn ask(assets: &AssetServer, all: &mut Vec<UntypedHandle>) -> Self {
                Self {$($(
                    $field: {
                        let path = $path.replace("{}", stringify!($field).trim_start_matches("r#"));
                        $crate::Loadable::load(assets, path, all)
                    },
                )+)+}
            }
        }

        impl bevy_asset_loader::prelude::AssetCollection for $name {
            fn create(world: &mut World) -> Self {
                Self::ask(world.resource(), &mut Vec::new())
            }

            fn load(world: &mut World) -> Vec<UntypedHandle> {
                let mut all = Vec::new();
                Self::ask(world.resource(), &mut all);
                all
            }
        }
    };
}
pub(crate) use collection;

collection! {
    /// Still pictures for effects and badges.
    Sprites {
        Handle<Image>, "assets/effects/{}.png": float heal jam mirror root shield slow spark steadfast trap venom;
        Paint, "assets/effects/{}.png": drop_mark footing gust muzzle puff rain reach ring shadow star r#static warning;
        Paint, "assets/stages/{}.png": mast;
    }
}

collection! {
    /// The interface's font and pictures.
    Trim {
        Handle<Image>, "assets/ui/{}.png":
            brine bunting corner ember flags float gale high_water logo medal pennant pennant_limp
            pointer porthole ribbon ribbon_blue rope spark storm supply tide water;
        Handle<Font>, "assets/ui/{}.ttf": tidewire;
    }
}

collection! {
    /// Loaded early, so that the first frame is whole.
    Shaders {
        Handle<Shader>, "assets/shaders/{}.wgsl": flat interface paint sea;
    }
}
