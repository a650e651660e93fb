// WebGL 1 and 2, in the notation of standard.js. Like dom.js, it serves the editor and no check.

class WebGLRenderingContext {
  canvas: HTMLCanvasElement;
  drawingBufferColorSpace: string; unpackColorSpace: string;
  drawingBufferHeight: number; drawingBufferWidth: number;
  COLOR_BUFFER_BIT: number; DEPTH_BUFFER_BIT: number; STENCIL_BUFFER_BIT: number; POINTS: number;
  LINES: number; LINE_LOOP: number; LINE_STRIP: number; TRIANGLES: number; TRIANGLE_STRIP: number;
  TRIANGLE_FAN: number;
  ZERO: number; ONE: number; SRC_COLOR: number; ONE_MINUS_SRC_COLOR: number; SRC_ALPHA: number;
  ONE_MINUS_SRC_ALPHA: number; DST_COLOR: number; ONE_MINUS_DST_COLOR: number; DST_ALPHA: number;
  ONE_MINUS_DST_ALPHA: number; CONSTANT_COLOR: number; ONE_MINUS_CONSTANT_COLOR: number;
  CONSTANT_ALPHA: number; ONE_MINUS_CONSTANT_ALPHA: number; SRC_ALPHA_SATURATE: number; FUNC_ADD: number;
  FUNC_SUBTRACT: number; FUNC_REVERSE_SUBTRACT: number; BLEND_COLOR: number; BLEND_EQUATION: number;
  BLEND_EQUATION_RGB: number; BLEND_EQUATION_ALPHA: number; BLEND_SRC_RGB: number; BLEND_SRC_ALPHA: number;
  BLEND_DST_RGB: number; BLEND_DST_ALPHA: number;
  ARRAY_BUFFER: number; ARRAY_BUFFER_BINDING: number; ELEMENT_ARRAY_BUFFER: number;
  ELEMENT_ARRAY_BUFFER_BINDING: number; FRAMEBUFFER: number; FRAMEBUFFER_BINDING: number;
  RENDERBUFFER: number; RENDERBUFFER_BINDING: number; STATIC_DRAW: number; DYNAMIC_DRAW: number;
  STREAM_DRAW: number; BUFFER_SIZE: number; BUFFER_USAGE: number;
  BLEND: number; CULL_FACE: number; DEPTH_TEST: number; DITHER: number; POLYGON_OFFSET_FILL: number;
  SAMPLE_ALPHA_TO_COVERAGE: number; SAMPLE_COVERAGE: number; SCISSOR_TEST: number; STENCIL_TEST: number;
  FRONT: number; BACK: number; FRONT_AND_BACK: number; CW: number; CCW: number;
  NEVER: number; LESS: number; EQUAL: number; LEQUAL: number; GREATER: number; NOTEQUAL: number;
  GEQUAL: number; ALWAYS: number; KEEP: number; REPLACE: number; INCR: number; DECR: number; INVERT: number;
  INCR_WRAP: number; DECR_WRAP: number; DONT_CARE: number; FASTEST: number; NICEST: number;
  GENERATE_MIPMAP_HINT: number;
  NONE: number; NO_ERROR: number; INVALID_ENUM: number; INVALID_VALUE: number; INVALID_OPERATION: number;
  INVALID_FRAMEBUFFER_OPERATION: number; OUT_OF_MEMORY: number; CONTEXT_LOST_WEBGL: number;
  VENDOR: number; RENDERER: number; VERSION: number; SHADING_LANGUAGE_VERSION: number; VIEWPORT: number;
  SCISSOR_BOX: number; LINE_WIDTH: number; CULL_FACE_MODE: number; FRONT_FACE: number; DEPTH_FUNC: number;
  DEPTH_RANGE: number; CURRENT_PROGRAM: number; SAMPLES: number; SAMPLE_BUFFERS: number;
  ALIASED_LINE_WIDTH_RANGE: number; ALIASED_POINT_SIZE_RANGE: number; COMPRESSED_TEXTURE_FORMATS: number;
  IMPLEMENTATION_COLOR_READ_FORMAT: number; IMPLEMENTATION_COLOR_READ_TYPE: number; COLOR_CLEAR_VALUE: number;
  COLOR_WRITEMASK: number; DEPTH_CLEAR_VALUE: number; DEPTH_WRITEMASK: number; STENCIL_CLEAR_VALUE: number;
  STENCIL_WRITEMASK: number; RED_BITS: number; GREEN_BITS: number; BLUE_BITS: number; ALPHA_BITS: number;
  DEPTH_BITS: number; STENCIL_BITS: number;
  MAX_TEXTURE_SIZE: number; MAX_CUBE_MAP_TEXTURE_SIZE: number; MAX_RENDERBUFFER_SIZE: number;
  MAX_VIEWPORT_DIMS: number; MAX_VERTEX_ATTRIBS: number; MAX_VARYING_VECTORS: number;
  MAX_VERTEX_UNIFORM_VECTORS: number; MAX_FRAGMENT_UNIFORM_VECTORS: number; MAX_TEXTURE_IMAGE_UNITS: number;
  MAX_VERTEX_TEXTURE_IMAGE_UNITS: number; MAX_COMBINED_TEXTURE_IMAGE_UNITS: number;
  BYTE: number; UNSIGNED_BYTE: number; SHORT: number; UNSIGNED_SHORT: number; INT: number;
  UNSIGNED_INT: number; FLOAT: number; BOOL: number; UNSIGNED_SHORT_4_4_4_4: number;
  UNSIGNED_SHORT_5_5_5_1: number; UNSIGNED_SHORT_5_6_5: number; FLOAT_VEC2: number; FLOAT_VEC3: number;
  FLOAT_VEC4: number; INT_VEC2: number; INT_VEC3: number; INT_VEC4: number; BOOL_VEC2: number;
  BOOL_VEC3: number; BOOL_VEC4: number; FLOAT_MAT2: number; FLOAT_MAT3: number; FLOAT_MAT4: number;
  SAMPLER_2D: number; SAMPLER_CUBE: number; LOW_FLOAT: number; LOW_INT: number; MEDIUM_FLOAT: number;
  MEDIUM_INT: number; HIGH_FLOAT: number; HIGH_INT: number;
  ALPHA: number; RGB: number; RGBA: number; LUMINANCE: number; LUMINANCE_ALPHA: number; RGBA4: number;
  RGB5_A1: number; RGB565: number; RGBA8: number; DEPTH_COMPONENT: number; DEPTH_COMPONENT16: number;
  DEPTH_STENCIL: number; STENCIL_INDEX8: number;
  VERTEX_SHADER: number; FRAGMENT_SHADER: number; SHADER_TYPE: number; COMPILE_STATUS: number;
  LINK_STATUS: number; VALIDATE_STATUS: number; DELETE_STATUS: number; ATTACHED_SHADERS: number;
  ACTIVE_ATTRIBUTES: number; ACTIVE_UNIFORMS: number;
  TEXTURE: number; ACTIVE_TEXTURE: number; TEXTURE_2D: number; TEXTURE_BINDING_2D: number;
  TEXTURE_CUBE_MAP: number; TEXTURE_BINDING_CUBE_MAP: number; TEXTURE_CUBE_MAP_POSITIVE_X: number;
  TEXTURE_CUBE_MAP_NEGATIVE_X: number; TEXTURE_CUBE_MAP_POSITIVE_Y: number;
  TEXTURE_CUBE_MAP_NEGATIVE_Y: number; TEXTURE_CUBE_MAP_POSITIVE_Z: number;
  TEXTURE_CUBE_MAP_NEGATIVE_Z: number; TEXTURE_MAG_FILTER: number; TEXTURE_MIN_FILTER: number;
  TEXTURE_WRAP_S: number; TEXTURE_WRAP_T: number; NEAREST: number; NEAREST_MIPMAP_NEAREST: number;
  NEAREST_MIPMAP_LINEAR: number; LINEAR: number; LINEAR_MIPMAP_NEAREST: number; LINEAR_MIPMAP_LINEAR: number;
  REPEAT: number; CLAMP_TO_EDGE: number; MIRRORED_REPEAT: number; TEXTURE0: number; TEXTURE1: number;
  TEXTURE2: number; TEXTURE3: number; TEXTURE4: number; TEXTURE5: number; TEXTURE6: number; TEXTURE7: number;
  TEXTURE8: number; TEXTURE9: number; TEXTURE10: number; TEXTURE11: number; TEXTURE12: number;
  TEXTURE13: number; TEXTURE14: number; TEXTURE15: number; TEXTURE16: number; TEXTURE17: number;
  TEXTURE18: number; TEXTURE19: number; TEXTURE20: number; TEXTURE21: number; TEXTURE22: number;
  TEXTURE23: number; TEXTURE24: number; TEXTURE25: number; TEXTURE26: number; TEXTURE27: number;
  TEXTURE28: number; TEXTURE29: number; TEXTURE30: number; TEXTURE31: number;
  PACK_ALIGNMENT: number; UNPACK_ALIGNMENT: number; UNPACK_FLIP_Y_WEBGL: number;
  UNPACK_PREMULTIPLY_ALPHA_WEBGL: number; UNPACK_COLORSPACE_CONVERSION_WEBGL: number;
  BROWSER_DEFAULT_WEBGL: number;
  COLOR_ATTACHMENT0: number; DEPTH_ATTACHMENT: number; STENCIL_ATTACHMENT: number;
  DEPTH_STENCIL_ATTACHMENT: number; FRAMEBUFFER_COMPLETE: number; FRAMEBUFFER_UNSUPPORTED: number;
  FRAMEBUFFER_INCOMPLETE_ATTACHMENT: number; FRAMEBUFFER_INCOMPLETE_DIMENSIONS: number;
  FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT: number;
  createBuffer() {}
  deleteBuffer(object): void {}
  isBuffer(object): boolean {}
  createFramebuffer() {}
  deleteFramebuffer(object): void {}
  isFramebuffer(object): boolean {}
  createProgram() {}
  deleteProgram(object): void {}
  isProgram(object): boolean {}
  createRenderbuffer() {}
  deleteRenderbuffer(object): void {}
  isRenderbuffer(object): boolean {}
  createTexture() {}
  deleteTexture(object): void {}
  isTexture(object): boolean {}
  createShader(type) {}
  deleteShader(object): void {}
  isShader(object): boolean {}
  activeTexture(unit): void {}
  attachShader(program, shader): void {}
  bindAttribLocation(program, index, name): void {}
  bindBuffer(target, buffer): void {}
  bindFramebuffer(target, framebuffer): void {}
  bindRenderbuffer(target, renderbuffer): void {}
  bindTexture(target, texture): void {}
  blendColor(red, green, blue, alpha): void {}
  blendEquation(mode): void {}
  blendEquationSeparate(colorMode, alphaMode): void {}
  blendFunc(source, destination): void {}
  blendFuncSeparate(sourceColor, destinationColor, sourceAlpha, destinationAlpha): void {}
  bufferData(target, dataOrSize, usage, ...range): void {}
  bufferSubData(target, offset, data, ...range): void {}
  checkFramebufferStatus(target): number {}
  clear(mask): void {}
  clearColor(red, green, blue, alpha): void {}
  clearDepth(depth): void {}
  clearStencil(value): void {}
  colorMask(red, green, blue, alpha): void {}
  compileShader(shader): void {}
  compressedTexImage2D(target, level, format, width, height, border, ...source): void {}
  compressedTexSubImage2D(target, level, x, y, width, height, format, ...source): void {}
  copyTexImage2D(target, level, format, x, y, width, height, border): void {}
  copyTexSubImage2D(target, level, toX, toY, x, y, width, height): void {}
  cullFace(side): void {}
  depthFunc(test): void {}
  depthMask(isWritten): void {}
  depthRange(near, far): void {}
  detachShader(program, shader): void {}
  disable(capability): void {}
  disableVertexAttribArray(index): void {}
  drawArrays(mode, first, count): void {}
  drawElements(mode, count, type, offset): void {}
  enable(capability): void {}
  enableVertexAttribArray(index): void {}
  finish(): void {}
  flush(): void {}
  framebufferRenderbuffer(target, attachment, renderbufferTarget, renderbuffer): void {}
  framebufferTexture2D(target, attachment, textureTarget, texture, level): void {}
  frontFace(winding): void {}
  generateMipmap(target): void {}
  getActiveAttrib(program, index): WebGLActiveInfo | null {}
  getActiveUniform(program, index): WebGLActiveInfo | null {}
  getAttachedShaders(program): Array {}
  getAttribLocation(program, name): number {}
  getBufferParameter(target, name) {}
  getContextAttributes() {}
  getError(): number {}
  getExtension(name) {}
  getFramebufferAttachmentParameter(target, attachment, name) {}
  getParameter(name) {}
  getProgramInfoLog(program): string | null {}
  getProgramParameter(program, name) {}
  getRenderbufferParameter(target, name) {}
  getShaderInfoLog(shader): string | null {}
  getShaderParameter(shader, name) {}
  getShaderPrecisionFormat(shaderType, precision): WebGLShaderPrecisionFormat | null {}
  getShaderSource(shader): string | null {}
  getSupportedExtensions(): string[] | null {}
  getTexParameter(target, name) {}
  getUniform(program, location) {}
  getUniformLocation(program, name) {}
  getVertexAttrib(index, name) {}
  hint(target, mode): void {}
  isContextLost(): boolean {}
  isEnabled(capability): boolean {}
  lineWidth(width): void {}
  linkProgram(program): void {}
  pixelStorei(name, value): void {}
  polygonOffset(factor, units): void {}
  readPixels(x, y, width, height, format, type, ...target): void {}
  renderbufferStorage(target, format, width, height): void {}
  sampleCoverage(value, invert): void {}
  scissor(x, y, width, height): void {}
  shaderSource(shader, source): void {}
  stencilFunc(test, reference, mask): void {}
  stencilFuncSeparate(side, test, reference, mask): void {}
  stencilMask(mask): void {}
  stencilMaskSeparate(side, mask): void {}
  stencilOp(fail, depthFail, pass): void {}
  stencilOpSeparate(side, fail, depthFail, pass): void {}
  texImage2D(target, level, internalFormat, ...source): void {}
  texParameterf(target, name, value): void {}
  texParameteri(target, name, value): void {}
  texSubImage2D(target, level, x, y, ...source): void {}
  uniform1f(location, x): void {}
  uniform1fv(location, values, ...range): void {}
  uniform2f(location, x, y): void {}
  uniform2fv(location, values, ...range): void {}
  uniform3f(location, x, y, z): void {}
  uniform3fv(location, values, ...range): void {}
  uniform4f(location, x, y, z, w): void {}
  uniform4fv(location, values, ...range): void {}
  uniform1i(location, x): void {}
  uniform1iv(location, values, ...range): void {}
  uniform2i(location, x, y): void {}
  uniform2iv(location, values, ...range): void {}
  uniform3i(location, x, y, z): void {}
  uniform3iv(location, values, ...range): void {}
  uniform4i(location, x, y, z, w): void {}
  uniform4iv(location, values, ...range): void {}
  uniformMatrix2fv(location, transpose, values, ...range): void {}
  uniformMatrix3fv(location, transpose, values, ...range): void {}
  uniformMatrix4fv(location, transpose, values, ...range): void {}
  useProgram(program): void {}
  validateProgram(program): void {}
  vertexAttrib1f(index, x): void {}
  vertexAttrib1fv(index, values): void {}
  vertexAttrib2f(index, x, y): void {}
  vertexAttrib2fv(index, values): void {}
  vertexAttrib3f(index, x, y, z): void {}
  vertexAttrib3fv(index, values): void {}
  vertexAttrib4f(index, x, y, z, w): void {}
  vertexAttrib4fv(index, values): void {}
  vertexAttribPointer(index, size, type, normalized, stride, offset): void {}
  viewport(x, y, width, height): void {}
}

/** No subclass in a browser, but it has all the members of the first version. */
class WebGL2RenderingContext extends WebGLRenderingContext {
  COPY_READ_BUFFER: number; COPY_READ_BUFFER_BINDING: number; COPY_WRITE_BUFFER: number;
  COPY_WRITE_BUFFER_BINDING: number; PIXEL_PACK_BUFFER: number; PIXEL_PACK_BUFFER_BINDING: number;
  PIXEL_UNPACK_BUFFER: number; PIXEL_UNPACK_BUFFER_BINDING: number; TRANSFORM_FEEDBACK_BUFFER: number;
  TRANSFORM_FEEDBACK_BUFFER_BINDING: number; UNIFORM_BUFFER: number; UNIFORM_BUFFER_BINDING: number;
  STATIC_READ: number; STATIC_COPY: number; DYNAMIC_READ: number; DYNAMIC_COPY: number; STREAM_READ: number;
  STREAM_COPY: number; READ_FRAMEBUFFER: number; READ_FRAMEBUFFER_BINDING: number; DRAW_FRAMEBUFFER: number;
  DRAW_FRAMEBUFFER_BINDING: number; READ_BUFFER: number; VERTEX_ARRAY_BINDING: number; COLOR: number;
  DEPTH: number; STENCIL: number; MIN: number; MAX: number; COLOR_ATTACHMENT1: number;
  COLOR_ATTACHMENT2: number; COLOR_ATTACHMENT3: number; COLOR_ATTACHMENT4: number; COLOR_ATTACHMENT5: number;
  COLOR_ATTACHMENT6: number; COLOR_ATTACHMENT7: number; COLOR_ATTACHMENT8: number; COLOR_ATTACHMENT9: number;
  COLOR_ATTACHMENT10: number; COLOR_ATTACHMENT11: number; COLOR_ATTACHMENT12: number;
  COLOR_ATTACHMENT13: number; COLOR_ATTACHMENT14: number; COLOR_ATTACHMENT15: number;
  RED: number; RG: number; RED_INTEGER: number; RG_INTEGER: number; RGB_INTEGER: number; RGBA_INTEGER: number;
  R8: number; RG8: number; RGB8: number; R8_SNORM: number; R8I: number; R8UI: number; R16I: number;
  R16UI: number; R16F: number; R32I: number; R32UI: number; R32F: number; RG8_SNORM: number; RG8I: number;
  RG8UI: number; RG16I: number; RG16UI: number; RG16F: number; RG32I: number; RG32UI: number; RG32F: number;
  RGB8_SNORM: number; RGB8I: number; RGB8UI: number; RGB16I: number; RGB16UI: number; RGB16F: number;
  RGB32I: number; RGB32UI: number; RGB32F: number; RGBA8_SNORM: number; RGBA8I: number; RGBA8UI: number;
  RGBA16I: number; RGBA16UI: number; RGBA16F: number; RGBA32I: number; RGBA32UI: number; RGBA32F: number;
  SRGB: number; SRGB8: number; SRGB8_ALPHA8: number; RGB10_A2: number; RGB10_A2UI: number; RGB9_E5: number;
  R11F_G11F_B10F: number; DEPTH_COMPONENT24: number; DEPTH_COMPONENT32F: number; DEPTH24_STENCIL8: number;
  DEPTH32F_STENCIL8: number;
  HALF_FLOAT: number; INT_2_10_10_10_REV: number; FLOAT_32_UNSIGNED_INT_24_8_REV: number;
  UNSIGNED_INT_24_8: number; UNSIGNED_INT_2_10_10_10_REV: number; UNSIGNED_INT_5_9_9_9_REV: number;
  UNSIGNED_INT_10F_11F_11F_REV: number; UNSIGNED_INT_VEC2: number; UNSIGNED_INT_VEC3: number;
  UNSIGNED_INT_VEC4: number; FLOAT_MAT2x3: number; FLOAT_MAT2x4: number; FLOAT_MAT3x2: number;
  FLOAT_MAT3x4: number; FLOAT_MAT4x2: number; FLOAT_MAT4x3: number; SAMPLER_3D: number;
  SAMPLER_2D_ARRAY: number; SAMPLER_2D_SHADOW: number; SAMPLER_2D_ARRAY_SHADOW: number;
  SAMPLER_CUBE_SHADOW: number; INT_SAMPLER_2D: number; UNSIGNED_INT_SAMPLER_2D: number;
  INT_SAMPLER_3D: number; UNSIGNED_INT_SAMPLER_3D: number; INT_SAMPLER_CUBE: number;
  UNSIGNED_INT_SAMPLER_CUBE: number; INT_SAMPLER_2D_ARRAY: number; UNSIGNED_INT_SAMPLER_2D_ARRAY: number;
  TEXTURE_3D: number; TEXTURE_2D_ARRAY: number; TEXTURE_BINDING_3D: number; TEXTURE_BINDING_2D_ARRAY: number;
  TEXTURE_WRAP_R: number; TEXTURE_BASE_LEVEL: number; TEXTURE_MAX_LEVEL: number; TEXTURE_MIN_LOD: number;
  TEXTURE_MAX_LOD: number; TEXTURE_COMPARE_MODE: number; TEXTURE_COMPARE_FUNC: number;
  COMPARE_REF_TO_TEXTURE: number; PACK_ROW_LENGTH: number; UNPACK_ROW_LENGTH: number;
  PACK_SKIP_PIXELS: number; UNPACK_SKIP_PIXELS: number; PACK_SKIP_ROWS: number; UNPACK_SKIP_ROWS: number;
  UNPACK_IMAGE_HEIGHT: number; UNPACK_SKIP_IMAGES: number;
  MAX_3D_TEXTURE_SIZE: number; MAX_ARRAY_TEXTURE_LAYERS: number; MAX_COLOR_ATTACHMENTS: number;
  MAX_DRAW_BUFFERS: number; MAX_SAMPLES: number; MAX_UNIFORM_BLOCK_SIZE: number;
  MAX_UNIFORM_BUFFER_BINDINGS: number; MAX_VERTEX_UNIFORM_BLOCKS: number; MAX_FRAGMENT_UNIFORM_BLOCKS: number;
  MAX_CLIENT_WAIT_TIMEOUT_WEBGL: number; UNIFORM_BUFFER_OFFSET_ALIGNMENT: number;
  UNIFORM_BLOCK_DATA_SIZE: number; UNIFORM_OFFSET: number; ACTIVE_UNIFORM_BLOCKS: number;
  INVALID_INDEX: number;
  TRANSFORM_FEEDBACK: number; TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN: number; INTERLEAVED_ATTRIBS: number;
  SEPARATE_ATTRIBS: number; RASTERIZER_DISCARD: number; ANY_SAMPLES_PASSED: number;
  ANY_SAMPLES_PASSED_CONSERVATIVE: number; CURRENT_QUERY: number; QUERY_RESULT: number;
  QUERY_RESULT_AVAILABLE: number; SYNC_GPU_COMMANDS_COMPLETE: number; SYNC_FLUSH_COMMANDS_BIT: number;
  SYNC_STATUS: number; SIGNALED: number; UNSIGNALED: number; ALREADY_SIGNALED: number;
  CONDITION_SATISFIED: number; TIMEOUT_EXPIRED: number; TIMEOUT_IGNORED: number; WAIT_FAILED: number;
  createQuery() {}
  deleteQuery(object): void {}
  isQuery(object): boolean {}
  createSampler() {}
  deleteSampler(object): void {}
  isSampler(object): boolean {}
  createTransformFeedback() {}
  deleteTransformFeedback(object): void {}
  isTransformFeedback(object): boolean {}
  createVertexArray() {}
  deleteVertexArray(object): void {}
  isVertexArray(object): boolean {}
  fenceSync(condition, flags) {}
  deleteSync(object): void {}
  isSync(object): boolean {}
  beginQuery(target, query): void {}
  beginTransformFeedback(mode): void {}
  bindBufferBase(target, index, buffer): void {}
  bindBufferRange(target, index, buffer, offset, size): void {}
  bindSampler(unit, sampler): void {}
  bindTransformFeedback(target, feedback): void {}
  bindVertexArray(array): void {}
  blitFramebuffer(x0, y0, x1, y1, toX0, toY0, toX1, toY1, mask, filter): void {}
  clearBufferfi(buffer, index, depth, stencil): void {}
  clearBufferfv(buffer, index, values, offset = undefined): void {}
  clearBufferiv(buffer, index, values, offset = undefined): void {}
  clearBufferuiv(buffer, index, values, offset = undefined): void {}
  clientWaitSync(sync, flags, timeout): number {}
  compressedTexImage3D(target, level, format, width, height, depth, border, ...source): void {}
  compressedTexSubImage3D(target, level, x, y, z, width, height, depth, format, ...source): void {}
  copyBufferSubData(source, target, sourceOffset, targetOffset, size): void {}
  copyTexSubImage3D(target, level, toX, toY, toZ, x, y, width, height): void {}
  drawArraysInstanced(mode, first, count, instances): void {}
  drawBuffers(buffers): void {}
  drawElementsInstanced(mode, count, type, offset, instances): void {}
  drawRangeElements(mode, start, end, count, type, offset): void {}
  endQuery(target): void {}
  endTransformFeedback(): void {}
  framebufferTextureLayer(target, attachment, texture, level, layer): void {}
  getActiveUniformBlockName(program, index): string | null {}
  getActiveUniformBlockParameter(program, index, name) {}
  getActiveUniforms(program, indices, name) {}
  getBufferSubData(target, offset, into, ...range): void {}
  getFragDataLocation(program, name): number {}
  getIndexedParameter(target, index) {}
  getInternalformatParameter(target, format, name) {}
  getQuery(target, name) {}
  getQueryParameter(query, name) {}
  getSamplerParameter(sampler, name) {}
  getSyncParameter(sync, name) {}
  getUniformBlockIndex(program, name): number {}
  getUniformIndices(program, names): number[] | null {}
  invalidateFramebuffer(target, attachments): void {}
  invalidateSubFramebuffer(target, attachments, x, y, width, height): void {}
  pauseTransformFeedback(): void {}
  readBuffer(source): void {}
  renderbufferStorageMultisample(target, samples, format, width, height): void {}
  resumeTransformFeedback(): void {}
  samplerParameterf(sampler, name, value): void {}
  samplerParameteri(sampler, name, value): void {}
  texImage3D(target, level, internalFormat, width, height, depth, border, format, type, ...source): void {}
  texStorage2D(target, levels, format, width, height): void {}
  texStorage3D(target, levels, format, width, height, depth): void {}
  texSubImage3D(target, level, x, y, z, width, height, depth, format, type, ...source): void {}
  transformFeedbackVaryings(program, names, mode): void {}
  uniform1ui(location, x): void {}
  uniform1uiv(location, values, ...range): void {}
  uniform2ui(location, x, y): void {}
  uniform2uiv(location, values, ...range): void {}
  uniform3ui(location, x, y, z): void {}
  uniform3uiv(location, values, ...range): void {}
  uniform4ui(location, x, y, z, w): void {}
  uniform4uiv(location, values, ...range): void {}
  uniformBlockBinding(program, index, binding): void {}
  uniformMatrix2x3fv(location, transpose, values, ...range): void {}
  uniformMatrix2x4fv(location, transpose, values, ...range): void {}
  uniformMatrix3x2fv(location, transpose, values, ...range): void {}
  uniformMatrix3x4fv(location, transpose, values, ...range): void {}
  uniformMatrix4x2fv(location, transpose, values, ...range): void {}
  uniformMatrix4x3fv(location, transpose, values, ...range): void {}
  vertexAttribDivisor(index, divisor): void {}
  vertexAttribIPointer(index, size, type, stride, offset): void {}
  waitSync(sync, flags, timeout): void {}
}

class WebGLActiveInfo {
  name: string;
  size: number; type: number;
}

class WebGLShaderPrecisionFormat {
  precision: number; rangeMax: number; rangeMin: number;
}
