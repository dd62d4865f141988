//! What each world of the quest is made of. Every thing stands with its foot at the origin.

/// The sky above the first world.
pub(super) const DAWN: &str = "#9fdcff";

pub(super) struct Scenery {
    pub ground: &'static str,
    pub sky: &'static str,
    /// The colours of the path and of its edges.
    pub road: [&'static str; 2],
    /// A tile of the strip at the top, which is 400 wide and hides where the world before ends.
    pub border: &'static str,
    /// These are about 150 high, and props about 60.
    pub landmarks: [&'static str; 2],
    /// One that is listed twice is twice as common.
    pub props: [&'static str; 6],
}

pub(super) static SCENERIES: [Scenery; 5] = [ORCHARD, CASTLE, TEMPLE, MARSH, SKY];

const ORCHARD: Scenery = Scenery {
    ground: "#8fd460",
    sky: DAWN,
    road: ["#f7e3ae", "#cfa866"],
    border: r##"<path stroke="#fff" stroke-width="16" d="M60 30h44m-30-8h14M270 22h50m-34-8h16"/><path fill="#7cc4a0" d="M0 70Q60 30 130 62T270 56 400 70v40H0z"/><path fill="#6bbb55" d="M0 88Q90 56 200 84T400 88v22H0z"/><path fill="#8fd460" d="M0 100q100-18 200-4t200 4v14H0z"/>"##,
    landmarks: [WINDMILL, FARMHOUSE],
    props: [APPLE_TREE, BLOSSOM_TREE, FLOWERS, PUMPKIN, FENCE, APPLE_TREE],
};
const WINDMILL: &str = r##"<ellipse rx="48" ry="12" fill="#0002"/><path fill="#fff3d6" d="M-32 0l10-84h44L32 0z"/><path fill="#ead3a5" d="M12 0 9-84h13L32 0z"/><path fill="#d9483b" d="M-28-82 0-114l28 32z"/><path fill="#7a4e24" d="M-9 0v-18a9 9 0 0 1 18 0V0z"/><path fill="#fffaf0" d="M8-96l36-36 13 13-36 36zM8-80l36 36-13 13-36-36zM-8-80l-36 36-13-13 36-36zM-8-96l-36-36 13-13 36 36z"/><path stroke="#8a5a2b" stroke-width="4" d="M-44-132l88 88m0-88-88 88"/><path stroke="#5d3a18" stroke-width="11" d="M0-88v0"/>"##;
const FARMHOUSE: &str = r##"<ellipse rx="66" ry="16" fill="#0002"/><path stroke="#b5654a" stroke-width="12" d="M30-80v-22"/><path fill="#fff3d6" d="M-52 0v-52H52V0z"/><path fill="#d9483b" d="M-62-48l20-44h84l20 44z"/><path stroke="#b3342b" stroke-width="3" d="M-52-62H52M-45-77h90"/><path fill="#7a4e24" d="M-10 0v-24a10 10 0 0 1 20 0V0z"/><path fill="#7ec8f2" d="M-40-36h18v18h-18zm62 0h18v18H22z"/><path stroke="#4a9e3f" stroke-width="20" d="M-62-8h14m98 0h12"/><path stroke="#fffa" stroke-width="10" d="M34-118v0m9-13h5"/>"##;
const APPLE_TREE: &str = r##"<ellipse rx="22" ry="5" fill="#0002"/><path stroke="#7a4e24" stroke-width="8" d="M0-3v-22"/><path stroke="#2f8f46" stroke-width="32" d="M-11-34h22L0-48z"/><path stroke="#48ad55" stroke-width="24" d="M-12-38l10-12 8 8z"/><path stroke="#ff4d4f" stroke-width="7" d="M-16-33v0M4-29v0M16-41v0M-3-50v0"/>"##;
const BLOSSOM_TREE: &str = r##"<ellipse rx="22" ry="5" fill="#0002"/><path stroke="#7a4e24" stroke-width="8" d="M0-3v-22"/><path stroke="#ee86b0" stroke-width="32" d="M-11-34h22L0-48z"/><path stroke="#ffb3d0" stroke-width="24" d="M-12-38l10-12 8 8z"/><path stroke="#fff" stroke-width="7" d="M-16-33v0M4-29v0M16-41v0M-3-50v0"/>"##;
const FLOWERS: &str = r##"<path stroke="#4a9e3f" stroke-width="3" d="M-14 0v-12M2 4v-20M16 0v-10"/><path stroke="#fff" stroke-width="11" d="M-14-14v0M2-18v0M16-12v0"/><path stroke="#ffc21f" stroke-width="5" d="M-14-14v0M2-18v0M16-12v0"/>"##;
const PUMPKIN: &str = r##"<ellipse rx="16" ry="4" fill="#0002"/><path stroke="#3d7a2e" stroke-width="4" d="M0-20l3-6"/><ellipse cx="0" cy="-10" rx="17" ry="12" fill="#e8761a"/><ellipse cx="0" cy="-10" rx="8" ry="12" fill="#ff9730"/>"##;
const FENCE: &str = r##"<ellipse rx="26" ry="6" fill="#0002"/><path stroke="#c79a5b" stroke-width="4" d="M-26-17h52M-26-8h52"/><path stroke="#fff3d6" stroke-width="6" d="M-19-1v-23M0-1v-23M19-1v-23"/>"##;

const CASTLE: Scenery = Scenery {
    ground: "#59658a",
    sky: "#2d3566",
    road: ["#c5cadb", "#3e4766"],
    border: r##"<path fill="#9aa5c0" d="M0 112V34h15v16h20V34h30v16h20V34h30v16h20V34h30v16h20V34h30v16h20V34h30v16h20V34h30v16h20V34h30v16h20V34h16v78z"/><path stroke="#8390b0" stroke-width="2" d="M0 68h400M0 90h400M50 68v22m100 0V68m100 0v22m100 0V68M100 90v21m100 0V90m100 0v21"/><path fill="#47516e" d="M0 111h401v15H0z"/><path fill="#d8324a" d="M138 56h24v44l-12-9-12 9zm100 0h24v44l-12-9-12 9z"/>"##,
    landmarks: [KEEP, TOURNEY_TENT],
    props: [TURRET, PINE, TORCH, BARREL, FLAGSTONES, PINE],
};
const KEEP: &str = r##"<ellipse rx="74" ry="18" fill="#0002"/><path fill="#9aa5c0" d="M-50 0v-56h10v8h10v-8h60v8h10v-8h10V0z"/><path fill="#aab4cc" d="M-20 0v-96h40V0z"/><path fill="#8793b3" d="M6 0v-96H20V0z"/><path fill="#d8324a" d="M-25-96l25-46 25 46z"/><path stroke="#ffd45e" stroke-width="6" d="M0 -82v7"/><path fill="#aab4cc" d="M-68 0v-66h28V0z"/><path fill="#8793b3" d="M-50 0v-66H-40V0z"/><path fill="#4558e0" d="M-73-66l19-34 19 34z"/><path stroke="#ffd45e" stroke-width="6" d="M-54 -52v7"/><path fill="#aab4cc" d="M40 0v-66h28V0z"/><path fill="#8793b3" d="M58 0v-66H68V0z"/><path fill="#4558e0" d="M35-66l19-34 19 34z"/><path stroke="#ffd45e" stroke-width="6" d="M54 -52v7"/><path fill="#2b2440" d="M-14 0v-24a14 14 0 0 1 28 0V0z"/><path stroke="#c98f4e" stroke-width="2" d="M-7 0v-35M0 0v-37M7 0v-35M-13-14h26"/><path stroke="#ffd45e" stroke-width="3" d="M0-142v-14l14 4-14 4"/>"##;
const TOURNEY_TENT: &str = r##"<ellipse rx="62" ry="15" fill="#0002"/><path fill="#fff3d6" d="M-54 0l6-52L0-100l48 48 6 52z"/><path fill="#d8324a" d="M-34 0l4-52L0-100l-11 48-1 52zm46 0-1-52L0-100l30 48 4 52z"/><path stroke="#ffd45e" stroke-width="7" d="M-49-52h98"/><path fill="#2b2440" d="M-15 0 0-42 15 0z"/><path stroke="#ffd45e" stroke-width="3" d="M0-100v-20l18 5-18 5"/>"##;
const TURRET: &str = r##"<ellipse rx="18" ry="4" fill="#0002"/><path fill="#aab4cc" d="M-12 0v-38h24V0z"/><path fill="#8793b3" d="M4 0v-38H12V0z"/><path fill="#4558e0" d="M-17-38l17-30 17 30z"/><path stroke="#ffd45e" stroke-width="6" d="M0 -24v7"/>"##;
const PINE: &str = r##"<ellipse rx="20" ry="5" fill="#0002"/><path stroke="#4a3320" stroke-width="6" d="M0-2v-12"/><path fill="#1f5c55" d="M-23-10l13-20h-7L0-64l17 34h-7l13 20z"/><path fill="#2c7a68" d="M-23-10l13-20h-7L0-64v54z"/>"##;
const TORCH: &str = r##"<ellipse cx="0" cy="-34" rx="26" ry="26" fill="#ffb3472b"/><ellipse rx="10" ry="4" fill="#0002"/><path stroke="#2b2440" stroke-width="5" d="M0-1v-26m-7-1H7"/><path fill="#ff8a24" d="M0-54q13 14 7 23H-7q-6-9 7-23"/><path fill="#ffe27a" d="M0-43q6 7 3 12h-6q-3-5 3-12"/>"##;
const BARREL: &str = r##"<ellipse rx="15" ry="4" fill="#0002"/><path fill="#b57b3f" d="M-11 0q-6-14 0-28h22q6 14 0 28z"/><path stroke="#4a3320" stroke-width="2.5" d="M-13-7h26m-26-14h26"/>"##;
const FLAGSTONES: &str =
    r##"<path stroke="#6b779c" stroke-width="9" d="M-22-14h12m14 0h16M-12-1H4m14 0h8"/>"##;

const TEMPLE: Scenery = Scenery {
    ground: "#f6cf85",
    sky: "#ffb680",
    road: ["#fff3d6", "#c98f4e"],
    border: r##"<path fill="#dfa055" d="M0 66Q70 22 150 60T300 52q50-6 100 14v46H0z"/><path fill="#ecb96b" d="M0 84q110-34 210-6t190 6v28H0z"/><path fill="#f6cf85" d="M0 100q120 6 220-8t180 8v14H0z"/>"##,
    landmarks: [PYRAMID, SHRINE],
    props: [PALM, OBELISK, CACTUS, URN, RIPPLES, PALM],
};
const PYRAMID: &str = r##"<ellipse rx="84" ry="21" fill="#0002"/><path fill="#f0b04f" d="M-82 0 0-122 30 0z"/><path fill="#c67f35" d="M30 0 0-122 82 0z"/><path stroke="#0002" stroke-width="2" d="M-64-25H64M-47-50h94M-30-75h60"/><path fill="#fff0a8" d="M-16-98 0-122l16 24z"/><path fill="#5d3a18" d="M-34 0l3-28h18l3 28z"/>"##;
const SHRINE: &str = r##"<ellipse rx="72" ry="18" fill="#0002"/><path fill="#6b4526" d="M-50-12v-62H50v62z"/><path fill="#d9964a" d="M-68 0v-9h8v-9H60v9h8v9z"/><path stroke="#fff3d6" stroke-width="13" d="M-46-24v-46m30 0v46m32 0v-46m30 0v46"/><path fill="#e8a853" d="M-62-70v-12L0-116l62 34v12z"/><path stroke="#2f5fd8" stroke-width="5" d="M-58-76H58"/><path stroke="#19b5a5" stroke-width="14" d="M0-96v0"/>"##;
const PALM: &str = r##"<ellipse rx="18" ry="4" fill="#0002"/><path stroke="#a86a32" stroke-width="7" d="M0-2q-2-24 6-44"/><path fill="#2f9e5b" d="M6-46q-20-12-34 10 18-8 34-10-10-22-28-16 16 4 28 16 6-24 26-18-16 6-26 18 24-8 30 14-14-10-30-14"/>"##;
const OBELISK: &str = r##"<ellipse rx="15" ry="4" fill="#0002"/><path fill="#e09a45" d="M-10 0l3-50 7-11 7 11 3 50z"/><path fill="#bd7630" d="M0 0v-61l7 11 3 50z"/><path stroke="#19b5a5" stroke-width="4" d="M0-40v0m0 10v0m0 10v0"/>"##;
const CACTUS: &str = r##"<ellipse rx="14" ry="4" fill="#0002"/><path stroke="#43a562" stroke-width="11" d="M0-5v-32"/><path stroke="#43a562" stroke-width="7" d="M-14-30q-1 13 12 12M14-26q1 13-12 13"/><path stroke="#ff6f9c" stroke-width="6" d="M0-43v0"/>"##;
const URN: &str = r##"<ellipse rx="13" ry="4" fill="#0002"/><path fill="#c9572f" d="M-7 0q-14-16 1-24l-3-6H9l-3 6q15 8 1 24z"/><path stroke="#ffe2a0" stroke-width="3" d="M-10-13h20"/>"##;
const RIPPLES: &str = r##"<path stroke="#e2b064" stroke-width="3" d="M-26-12q13-8 26 0t26 0M-14 0q10-6 20 0t18 0"/>"##;

const MARSH: Scenery = Scenery {
    ground: "#245a55",
    sky: "#1b3550",
    road: ["#a98a5c", "#4d3b2a"],
    border: r##"<path stroke="#163f41" stroke-width="56" d="M0 70v0m52-12v0m48 16v0m55-18v0m50 14v0m50-12v0m48 16v0m48-16v0m49 12v0"/><path fill="#163f41" d="M0 70h401v42H0z"/><path stroke="#1d4d4b" stroke-width="40" d="M22 92v0m50-6v0m55 6v0m52-4v0m50 4v0m50-6v0m50 6v0m48-4v0"/><path fill="#245a55" d="M0 100q100-10 200 0t201 0v20H0z"/><path stroke="#d6ff7a" stroke-width="4" d="M60 60v0m90 14v0m110-18v0m84 20v0"/>"##,
    landmarks: [STILT_HUT, GREAT_TOADSTOOL],
    props: [WILLOW, REEDS, TOADSTOOLS, POOL, WISP, POOL],
};
const STILT_HUT: &str = r##"<ellipse cx="0" cy="-4" rx="78" ry="18" fill="#3a8f8c"/><path stroke="#4d3b2a" stroke-width="7" d="M-30-4v-40m30 0v42m30-2v-40"/><path fill="#8a6a45" d="M-38-40v-44h76v44z"/><path stroke="#5f482f" stroke-width="6" d="M-48-40h96"/><path fill="#6f8f3d" d="M-54-78Q-16-98 6-140q10 40 48 62z"/><ellipse cx="14" cy="-62" rx="20" ry="20" fill="#ffe27a33"/><path stroke="#ffe27a" stroke-width="17" d="M14-62v0"/><path fill="#2b2018" d="M-28-43v-28h18v28z"/>"##;
const GREAT_TOADSTOOL: &str = r##"<ellipse rx="52" ry="13" fill="#0002"/><path fill="#f1e4c8" d="M-22 0q8-36 4-70h36q-4 34 4 70z"/><path fill="#b84ad6" d="M-64-62Q-56-126 0-126t64 64q-64 16-128 0"/><path stroke="#f6dcff" stroke-width="16" d="M-34-84v0M2-106v0M34-82v0"/><path stroke="#f6dcff" stroke-width="9" d="M-2-76v0m-26-32v0"/><path fill="#4d3b2a" d="M-8 0v-18a8 8 0 0 1 16 0V0z"/><path stroke="#ffe27a" stroke-width="9" d="M4-42v0"/>"##;
const WILLOW: &str = r##"<ellipse rx="22" ry="5" fill="#0002"/><path stroke="#3b2c22" stroke-width="8" d="M0-3q4-16-2-34"/><path fill="#3f8a58" d="M-28-30q0-32 28-32t28 32z"/><path stroke="#3f8a58" stroke-width="7" d="M-24-32v16m12-16v9m24-9v11m12-11v18"/><path stroke="#62ab68" stroke-width="4" d="M-15-50q-5 8-5 18M12-52q6 8 6 18"/>"##;
const REEDS: &str = r##"<path stroke="#7fb35a" stroke-width="3" d="M-8 0q0-16-8-28M0 0v-36M8 0q0-14 9-24"/><path stroke="#a8713a" stroke-width="7" d="M-15-27l-4-8M0-34v-10m16 21 5-7"/>"##;
const TOADSTOOLS: &str = r##"<ellipse rx="16" ry="4" fill="#0002"/><path stroke="#f1e4c8" stroke-width="7" d="M-4-2v-14m19 15v-6"/><path fill="#f0525a" d="M-21-14q2-18 17-18t17 18zM6-7q1-10 9-10t9 10z"/><path stroke="#fff" stroke-width="4" d="M-11-21v0m9-5v0m6 7v0"/>"##;
const POOL: &str = r##"<ellipse cx="0" cy="-10" rx="34" ry="13" fill="#3a8f8c"/><path stroke="#7fd4c8" stroke-width="2" d="M8-7h14"/><ellipse cx="-10" cy="-11" rx="11" ry="5" fill="#79c25a"/><path stroke="#ffb3d0" stroke-width="8" d="M-10-15v0"/>"##;
const WISP: &str = r##"<ellipse cx="0" cy="-26" rx="19" ry="19" fill="#b8ffe81f"/><ellipse cx="0" cy="-26" rx="11" ry="11" fill="#b8ffe840"/><path stroke="#e6fff5" stroke-width="9" d="M0-26v0"/><path stroke="#d6ff7a" stroke-width="3" d="M20-40v0m-42 30v0"/>"##;

const SKY: Scenery = Scenery {
    ground: "#a9c4ff",
    sky: "#7f8ff0",
    road: ["#fffdf5", "#f2a9d4"],
    border: r##"<path stroke="#d9e2ff" stroke-width="64" d="M0 70v0m60-10v0m60 14v0m64-16v0m60 14v0m56-12v0m52 12v0m48-2v0"/><path stroke="#fff" stroke-width="48" d="M0 96h400M30 84v0m62-2v0m60 6v0m62-6v0m60 4v0m60-4v0m44 6v0"/><path stroke="#fff" stroke-width="30" d="M20 114v0m70 2v0m76-2v0m70 2v0m66-2v0m64 2v0"/>"##,
    landmarks: [RAINBOW, PALACE],
    props: [BALLOON, ISLET, CLOUD, PINK_CLOUD, SPARKLES, CLOUD],
};
const RAINBOW: &str = r##"<path stroke="#ff7a8a" stroke-width="10" d="M-64-14a64 78 0 0 1 128 0"/><path stroke="#ffd45e" stroke-width="10" d="M-55-14a55 69 0 0 1 110 0"/><path stroke="#7fe09a" stroke-width="10" d="M-46-14a46 60 0 0 1 92 0"/><path stroke="#9a7bff" stroke-width="10" d="M-37-14a37 51 0 0 1 74 0"/><path stroke="#fff" stroke-width="26" d="M-72-10h42m-22-10v0M30-10h42m-20-10v0"/>"##;
const PALACE: &str = r##"<path fill="#8a6aa8" d="M-66-44h132l-22 22-16 5L0 8l-22-22-22-6z"/><ellipse cx="0" cy="-44" rx="68" ry="13" fill="#8fe08a"/><path fill="#fff" d="M-42-44v-44h18v14h8v-40h32v40h8v-14h18v44z"/><path fill="#ffc933" d="M-46-88q0-12 13-22 13 10 13 22zm66 0q0-12 13-22 13 10 13 22zM-21-114q-2-18 21-34 23 16 21 34z"/><path fill="#7a6ae0" d="M-8-44v-16a8 8 0 0 1 16 0v16zM-4-90v-12h8v12z"/>"##;
const BALLOON: &str = r##"<path stroke="#6b4a8a" stroke-width="1.5" d="M-9-24-4-8h8l5-16"/><path fill="#a8713a" d="M-5-9H5v8H-5z"/><path fill="#ff6f7d" d="M-8-22C-36-46-14-64 0-64s36 18 8 42z"/><path fill="#ffe27a" d="M-3-22C-14-46-6-64 0-64s14 18 3 42z"/>"##;
const ISLET: &str = r##"<path fill="#8a6aa8" d="M-27-18h54l-9 9-6 2L0 3l-9-9-9-2z"/><ellipse cx="0" cy="-18" rx="29" ry="5" fill="#8fe08a"/><path stroke="#7a4e24" stroke-width="4" d="M4-19v-12"/><path stroke="#ffb3d0" stroke-width="20" d="M4-39v0"/>"##;
const CLOUD: &str = r##"<path fill="#fff" d="M-26 0a12 12 0 0 1-1-24 17 17 0 0 1 31-9 13 13 0 0 1 20 10A11.5 11.5 0 0 1 25 0z"/>"##;
const PINK_CLOUD: &str = r##"<path fill="#ffe3f1" d="M-26 0a12 12 0 0 1-1-24 17 17 0 0 1 31-9 13 13 0 0 1 20 10A11.5 11.5 0 0 1 25 0z"/>"##;
const SPARKLES: &str = r##"<path fill="#fff6b8" d="M0-36q2 12 13 14Q2-20 0-8q-2-12-13-14 11-2 13-14M20-14q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7"/>"##;
