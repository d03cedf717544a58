-- Times are nanoseconds. A `position` counts from 0 and keeps a list in order. Comments inside a
-- CREATE statement stay in the file, where `.schema` shows them.
--
-- Bundles copy every table by its `session_id`, so each but the first two must have that column,
-- and no other number that counts across sessions.

CREATE TABLE library (
    -- One row. Rises whenever a session is added, removed or edited.
    revision INTEGER NOT NULL
);
INSERT INTO library VALUES (0);

CREATE TABLE settings (
    -- What belongs to the library as a whole, such as its column mappings. No bundle carries it.
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE sessions (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprint     TEXT NOT NULL UNIQUE, -- of the decoded content
    imported_at     TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    source_path     TEXT NOT NULL,        -- as the file system gave it, so not always UTF-8
    format          TEXT NOT NULL,
    length_ns       INTEGER NOT NULL,     -- of the default stream, else of the video
    failed_runs     INTEGER NOT NULL DEFAULT 0, -- that the source tells of, but has no figures for
    name            TEXT NOT NULL DEFAULT '',
    app             TEXT NOT NULL DEFAULT '',
    version         TEXT NOT NULL DEFAULT '',
    device          TEXT NOT NULL DEFAULT '',
    scenario        TEXT NOT NULL DEFAULT '',
    note            TEXT NOT NULL DEFAULT '',
    stream          TEXT,                 -- the user's three choices; NULL follows the capture
    profile         TEXT,
    refresh_hz      REAL,
    target_fps      REAL,                 -- what drops fall short of; NULL is the usual rate
    video_alignment TEXT NOT NULL DEFAULT 'assumed', -- or 'stated', 'device clock', 'by eye'
    video_offset_ns INTEGER NOT NULL DEFAULT 0, -- the session time of the video's frame 0
    capture_hz      REAL,                 -- of slow motion, by the user; NULL follows the video
    metrics_version INTEGER NOT NULL DEFAULT 0  -- the definitions behind the rows in `metrics`
);

CREATE TABLE tags (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    tag        TEXT NOT NULL,
    PRIMARY KEY (session_id, tag)
) WITHOUT ROWID;

CREATE TABLE facts (
    -- What the source says about itself, such as its GPU.
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    position   INTEGER NOT NULL,
    name       TEXT NOT NULL,
    value      TEXT NOT NULL,
    PRIMARY KEY (session_id, position)
) WITHOUT ROWID;

CREATE TABLE warnings (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    subject    TEXT NOT NULL, -- 'import' or 'video'
    position   INTEGER NOT NULL,
    text       TEXT NOT NULL,
    PRIMARY KEY (session_id, subject, position)
) WITHOUT ROWID;

CREATE TABLE metrics (
    -- Of the whole session, under its choices and exclusions. A missing metric has no row.
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    key        TEXT NOT NULL,
    value      REAL NOT NULL,
    PRIMARY KEY (session_id, key)
) WITHOUT ROWID;

CREATE TABLE conditions (
    -- How the frames were measured for `metrics`. A session without frames has no row.
    session_id     INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    stream         TEXT NOT NULL,
    profile        TEXT NOT NULL,
    refresh_hz     REAL NOT NULL,
    refresh_source TEXT NOT NULL, -- 'user', 'capture' or 'estimate'
    captured_share REAL NOT NULL  -- from 0 to 1: what is not lost
);

CREATE TABLE markers (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    name       TEXT NOT NULL,
    start_ns   INTEGER NOT NULL,
    end_ns     INTEGER NOT NULL,
    excluded   INTEGER NOT NULL -- 1 leaves the range out of every figure but its own
);
CREATE INDEX markers_by_session ON markers (session_id);

CREATE TABLE marker_metrics (
    -- Of a marker's range, whatever its name: `markers NATURAL JOIN marker_metrics`.
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    start_ns   INTEGER NOT NULL,
    end_ns     INTEGER NOT NULL,
    excluded   INTEGER NOT NULL,
    key        TEXT NOT NULL,
    value      REAL NOT NULL,
    PRIMARY KEY (session_id, start_ns, end_ns, excluded, key)
) WITHOUT ROWID;

CREATE TABLE drop_reviews (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    start_ns   INTEGER NOT NULL,
    end_ns     INTEGER NOT NULL,
    verdict    TEXT NOT NULL, -- 'bug', 'expected', 'unsure' or 'none'
    note       TEXT NOT NULL
);
CREATE INDEX drop_reviews_by_session ON drop_reviews (session_id);

CREATE TABLE reported_runs (
    -- Launches and iterations as another tool timed them; a row for each figure of each.
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    position   INTEGER NOT NULL,
    name       TEXT NOT NULL,
    key        TEXT NOT NULL,
    value      REAL NOT NULL,
    PRIMARY KEY (session_id, position, key)
) WITHOUT ROWID;

CREATE TABLE scenes (
    session_id         INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    name               TEXT NOT NULL,    -- repeats are 'Launch', 'Launch #2' and so on
    start_frame        INTEGER NOT NULL,
    first_change_frame INTEGER,
    end_frame          INTEGER NOT NULL,
    start_ns           INTEGER NOT NULL, -- the video's own time, since its frame 0
    end_ns             INTEGER NOT NULL,
    resolution_ns      INTEGER NOT NULL, -- the longer of the gaps before the two frames
    time_scale         REAL NOT NULL,    -- real time over video time; under 1 for slow motion
    status             TEXT NOT NULL,    -- 'confirmed', 'proposed' or 'excluded'
    confidence         REAL NOT NULL,    -- of a proposal, from 0 to 1
    reason             TEXT NOT NULL,    -- why that is low, or why the scene is excluded
    response_ms        REAL GENERATED ALWAYS AS ((end_ns - start_ns) * time_scale / 1e6),
    PRIMARY KEY (session_id, name)
) WITHOUT ROWID;

CREATE TABLE loads (
    -- A scene's load, by its frames: `scenes NATURAL JOIN loads NATURAL JOIN load_metrics`.
    -- Without a video, the frames are the positions of screenshots.
    session_id  INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    start_frame INTEGER NOT NULL,
    end_frame   INTEGER NOT NULL,
    basis       TEXT NOT NULL, -- the areas, offset, capture rate and definitions it was made under
    remarks     TEXT NOT NULL, -- warnings, one a line
    PRIMARY KEY (session_id, start_frame, end_frame)
) WITHOUT ROWID;

CREATE TABLE load_metrics (
    -- A missing metric has no row. The curve is in 'load/START-END/...'.
    session_id    INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    start_frame   INTEGER NOT NULL,
    end_frame     INTEGER NOT NULL,
    key           TEXT NOT NULL,
    value         REAL NOT NULL,
    resolution_ms REAL,
    PRIMARY KEY (session_id, start_frame, end_frame, key)
) WITHOUT ROWID;

CREATE TABLE areas (
    -- They steer the search for scenes. In fractions of the upright picture.
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    x          REAL NOT NULL,
    y          REAL NOT NULL,
    width      REAL NOT NULL,
    height     REAL NOT NULL,
    watched    INTEGER NOT NULL -- 0 for an area to ignore
);
CREATE INDEX areas_by_session ON areas (session_id);

CREATE TABLE views (
    -- Where the user left a session in the window.
    session_id         INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    pane               TEXT NOT NULL,
    visible_start_ns   INTEGER,
    visible_end_ns     INTEGER,
    selection_start_ns INTEGER,
    selection_end_ns   INTEGER,
    cursor_ns          INTEGER NOT NULL,
    frame              INTEGER NOT NULL,
    quarter_turns      INTEGER NOT NULL,
    dedup_mode         TEXT NOT NULL,
    dedup_threshold    REAL NOT NULL,
    dedup_full_size    INTEGER NOT NULL
);

CREATE TABLE chunks (
    -- Long lists of numbers, compressed, up to 65,536 values a row.
    session_id  INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    column_name TEXT NOT NULL, -- such as 'capture/stream/0/frame_times'
    position    INTEGER NOT NULL,
    data        BLOB NOT NULL,
    PRIMARY KEY (session_id, column_name, position)
);

CREATE TABLE captures (
    session_id      INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    default_profile TEXT NOT NULL,
    clock_origin_ns INTEGER -- the source's own clock at session time 0
);

CREATE TABLE streams (
    -- The default stream is at position 0. Its numbers are in 'capture/stream/POSITION/...'.
    session_id        INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    position          INTEGER NOT NULL,
    name              TEXT NOT NULL,
    frames            INTEGER NOT NULL, -- 0 for a source that logs samples
    sampling_start_ns INTEGER NOT NULL,
    PRIMARY KEY (session_id, position)
) WITHOUT ROWID;

CREATE TABLE counters (
    -- The readings are in 'capture/counter/POSITION/...' or, without a capture,
    -- in 'activity/counter/POSITION/...'.
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    position   INTEGER NOT NULL,
    name       TEXT NOT NULL,
    unit       TEXT NOT NULL,
    PRIMARY KEY (session_id, position)
) WITHOUT ROWID;

CREATE TABLE activities (
    -- Layout dumps and downloads. Their times and sizes are in 'activity/...'; nothing else is kept.
    session_id            INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    traffic_format        TEXT NOT NULL, -- 'har', 'pcap' or ''
    traffic_resolution_ns INTEGER NOT NULL
);

CREATE TABLE screenshots (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    position   INTEGER NOT NULL,
    time_ns    INTEGER NOT NULL,
    image      BLOB NOT NULL, -- the original file
    PRIMARY KEY (session_id, position)
);
-- Lets the times be listed without visiting the pictures' pages.
CREATE INDEX screenshot_times ON screenshots (session_id, position, time_ns);

CREATE TABLE videos (
    -- The file stays outside. The index of its frames is in 'video/...'.
    session_id    INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    path          TEXT NOT NULL,
    fingerprint   TEXT NOT NULL,
    codec         TEXT NOT NULL,
    width         INTEGER NOT NULL, -- upright
    height        INTEGER NOT NULL,
    quarter_turns INTEGER NOT NULL,
    frames        INTEGER NOT NULL,
    verified      INTEGER NOT NULL, -- 1 once every frame has been decoded
    capture_hz    REAL,             -- where the file is tagged as slow motion
    -- Once it is analysed, the frames that show a new picture are in 'video/new_pictures'.
    noise_levels  REAL,             -- the change of luma that was taken for encoder noise
    doubtful      REAL              -- from 0 to 1: the changes that could have been noise
);

CREATE TABLE traces (
    -- The video boiled down to what the search for scenes needs; one Zstandard frame.
    session_id INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    data       BLOB NOT NULL
);

CREATE TABLE foldings (
    -- One result of dedup. The first frames of its blocks are in 'folding/ID/block_starts'.
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    id         INTEGER NOT NULL, -- counts within its session
    mode       TEXT NOT NULL,
    threshold  REAL NOT NULL,
    full_size  INTEGER NOT NULL,
    frames     INTEGER NOT NULL,
    PRIMARY KEY (session_id, id),
    UNIQUE (session_id, mode, threshold, full_size)
);

CREATE TABLE thumbnails (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    frame      INTEGER NOT NULL,
    jpeg       BLOB NOT NULL,
    PRIMARY KEY (session_id, frame)
);
