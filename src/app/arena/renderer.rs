//! All the WebGL: one program, one buffer and two draw calls, whatever is on the board.

use art::perspective::Projection;
use art::scene::{ATTRIBUTES, BYTES_PER_BOX, Boxes, Palette};
use engine::Size;
use wasm_bindgen::JsCast;
use web_sys::{
    HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlUniformLocation, WebglLoseContext,
};

const SHADERS: &[(u32, &str)] = &[
    (Gl::VERTEX_SHADER, include_str!("box.vert")),
    (Gl::FRAGMENT_SHADER, include_str!("box.frag")),
];

pub struct Renderer {
    gl: Gl,
    view: WebGlUniformLocation,
    pass: WebGlUniformLocation,
    palette: WebGlUniformLocation,
}

impl Renderer {
    pub fn new(canvas: &HtmlCanvasElement) -> Option<Self> {
        let gl: Gl = canvas.get_context("webgl2").ok()??.unchecked_into();
        let program = gl.create_program()?;
        for &(kind, source) in SHADERS {
            let shader = gl.create_shader(kind)?;
            gl.shader_source(&shader, source);
            gl.compile_shader(&shader);
            gl.attach_shader(&program, &shader);
        }
        gl.link_program(&program);
        gl.use_program(Some(&program));

        gl.bind_buffer(Gl::ARRAY_BUFFER, gl.create_buffer().as_ref());
        for index in 0..ATTRIBUTES as u32 {
            let (stride, offset) = (BYTES_PER_BOX as i32, 4 * index as i32);
            gl.enable_vertex_attrib_array(index);
            gl.vertex_attrib_pointer_with_i32(index, 4, Gl::BYTE, false, stride, offset);
            gl.vertex_attrib_divisor(index, 1);
        }
        gl.enable(Gl::CULL_FACE);
        gl.enable(Gl::BLEND);
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);

        // A program that failed to build has no uniforms, so this checks that too.
        let uniform = |name| gl.get_uniform_location(&program, name);
        let (view, pass, palette) = (uniform("view")?, uniform("pass")?, uniform("palette")?);
        Some(Self { gl, view, pass, palette })
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.gl.viewport(0, 0, width as i32, height as i32);
    }

    pub fn set_palette(&self, palette: &Palette) {
        self.set(&self.palette, palette);
    }

    /// Returns the number of boxes to draw.
    pub fn load(&self, boxes: Boxes) -> i32 {
        let bytes = boxes.into_bytes();
        self.gl.buffer_data_with_u8_array(Gl::ARRAY_BUFFER, &bytes, Gl::DYNAMIC_DRAW);
        (bytes.len() / BYTES_PER_BOX) as i32
    }

    pub fn draw(&self, projection: &Projection, size: Size, box_count: i32, progress: f32) {
        let gl = &self.gl;
        gl.clear(Gl::COLOR_BUFFER_BIT | Gl::DEPTH_BUFFER_BIT);
        self.set(&self.view, &projection.vectors());

        // The first pass paints the floor, and on it each box's shadow or mark, in order.
        gl.disable(Gl::DEPTH_TEST);
        self.set(&self.pass, &[[progress, 0.0, 0.0]]);
        gl.draw_arrays_instanced(Gl::TRIANGLE_STRIP, 0, 4, box_count);

        // A large board has more boxes, and they are too small to need as many facets.
        let facets = (6 - i32::from(size.cols.max(size.rows)) / 8).max(2);
        let (rings, points_per_ring) = (2 * facets + 3, 4 * facets + 5);
        gl.enable(Gl::DEPTH_TEST);
        self.set(&self.pass, &[[progress, facets as f32, 0.0]]);
        gl.draw_arrays_instanced(Gl::TRIANGLE_STRIP, 0, 2 * rings * points_per_ring, box_count);
    }

    fn set(&self, uniform: &WebGlUniformLocation, vectors: &[[f32; 3]]) {
        self.gl.uniform3fv_with_f32_array(Some(uniform), vectors.as_flattened());
    }
}

impl Drop for Renderer {
    /// Browsers allow few contexts at a time, and collect unused ones late.
    fn drop(&mut self) {
        if let Ok(Some(extension)) = self.gl.get_extension("WEBGL_lose_context") {
            extension.unchecked_into::<WebglLoseContext>().lose_context();
        }
    }
}
