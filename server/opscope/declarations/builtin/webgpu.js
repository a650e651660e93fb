// WebGPU, in the notation of standard.js. Like dom.js, it serves the editor and no check.

class GPU {
  wgslLanguageFeatures: Set<string>;
  getPreferredCanvasFormat(): string {}
  requestAdapter(options = undefined): Promise<GPUAdapter | null> {}
}

class GPUAdapter {
  features: Set<string>;
  info; limits;
  requestDevice(descriptor = undefined): Promise<GPUDevice> {}
}

class GPUDevice extends EventTarget {
  adapterInfo; limits; onuncapturederror;
  features: Set<string>;
  label: string;
  lost: Promise;
  queue: GPUQueue;
  createBindGroup(descriptor) {}
  createBindGroupLayout(descriptor) {}
  createBuffer(descriptor): GPUBuffer {}
  createCommandEncoder(descriptor = undefined): GPUCommandEncoder {}
  createComputePipeline(descriptor): GPUComputePipeline {}
  createComputePipelineAsync(descriptor): Promise<GPUComputePipeline> {}
  createPipelineLayout(descriptor) {}
  createQuerySet(descriptor): GPUQuerySet {}
  createRenderBundleEncoder(descriptor): GPURenderBundleEncoder {}
  createRenderPipeline(descriptor): GPURenderPipeline {}
  createRenderPipelineAsync(descriptor): Promise<GPURenderPipeline> {}
  createSampler(descriptor = undefined) {}
  createShaderModule(descriptor): GPUShaderModule {}
  createTexture(descriptor): GPUTexture {}
  destroy(): void {}
  importExternalTexture(descriptor) {}
  popErrorScope(): Promise {}
  pushErrorScope(filter: string): void {}
}

class GPUQueue {
  copyExternalImageToTexture(source, target, size): void {}
  onSubmittedWorkDone(): Promise {}
  submit(commands): void {}
  writeBuffer(buffer, offset, data, dataOffset = undefined, size = undefined): void {}
  writeTexture(target, data, layout, size): void {}
}

class GPUBuffer {
  label: string; mapState: string;
  size: number; usage: number;
  destroy(): void {}
  getMappedRange(offset = undefined, size = undefined): ArrayBuffer {}
  mapAsync(mode, offset = undefined, size = undefined): Promise {}
  unmap(): void {}
}

class GPUTexture {
  depthOrArrayLayers: number; height: number; mipLevelCount: number; sampleCount: number; usage: number;
  width: number;
  dimension: string; format: string; label: string;
  createView(descriptor = undefined) {}
  destroy(): void {}
}

class GPUQuerySet {
  count: number;
  label: string; type: string;
  destroy(): void {}
}

class GPUShaderModule {
  label: string;
  getCompilationInfo(): Promise {}
}

class GPUComputePipeline {
  label: string;
  getBindGroupLayout(index: number) {}
}

class GPURenderPipeline {
  label: string;
  getBindGroupLayout(index: number) {}
}

class GPUCanvasContext {
  canvas: HTMLCanvasElement;
  configure(configuration): void {}
  getConfiguration() {}
  getCurrentTexture(): GPUTexture {}
  unconfigure(): void {}
}

/** What all encoders share. No global has this name, nor those of the next two. */
class Encoder {
  label: string;
  insertDebugMarker(label: string): void {}
  popDebugGroup(): void {}
  pushDebugGroup(label: string): void {}
}

class PipelineEncoder extends Encoder {
  setBindGroup(index, group, ...offsets): void {}
  setPipeline(pipeline): void {}
}

class DrawingEncoder extends PipelineEncoder {
  draw(vertices, instances = undefined, firstVertex = undefined, firstInstance = undefined): void {}
  drawIndexed(indices, instances = undefined, firstIndex = undefined, baseVertex = undefined, firstInstance = undefined): void {}
  drawIndexedIndirect(buffer, offset): void {}
  drawIndirect(buffer, offset): void {}
  setIndexBuffer(buffer, format, offset = undefined, size = undefined): void {}
  setVertexBuffer(slot, buffer, offset = undefined, size = undefined): void {}
}

class GPUCommandEncoder extends Encoder {
  beginComputePass(descriptor = undefined): GPUComputePassEncoder {}
  beginRenderPass(descriptor): GPURenderPassEncoder {}
  clearBuffer(buffer, offset = undefined, size = undefined): void {}
  copyBufferToBuffer(source, ...targetAndRange): void {}
  copyBufferToTexture(source, target, size): void {}
  copyTextureToBuffer(source, target, size): void {}
  copyTextureToTexture(source, target, size): void {}
  finish(descriptor = undefined) {}
  resolveQuerySet(queries, first, count, target, offset): void {}
}

class GPUComputePassEncoder extends PipelineEncoder {
  dispatchWorkgroups(x, y = undefined, z = undefined): void {}
  dispatchWorkgroupsIndirect(buffer, offset): void {}
  end(): void {}
}

class GPURenderPassEncoder extends DrawingEncoder {
  beginOcclusionQuery(index): void {}
  end(): void {}
  endOcclusionQuery(): void {}
  executeBundles(bundles): void {}
  setBlendConstant(color): void {}
  setScissorRect(x, y, width, height): void {}
  setStencilReference(value): void {}
  setViewport(x, y, width, height, minDepth, maxDepth): void {}
}

class GPURenderBundleEncoder extends DrawingEncoder {
  finish(descriptor = undefined) {}
}

class GPUBufferUsage {
  static COPY_DST: number; static COPY_SRC: number; static INDEX: number; static INDIRECT: number;
  static MAP_READ: number; static MAP_WRITE: number; static QUERY_RESOLVE: number; static STORAGE: number;
  static UNIFORM: number; static VERTEX: number;
}

class GPUTextureUsage {
  static COPY_DST: number; static COPY_SRC: number; static RENDER_ATTACHMENT: number;
  static STORAGE_BINDING: number; static TEXTURE_BINDING: number;
}

class GPUShaderStage {
  static COMPUTE: number; static FRAGMENT: number; static VERTEX: number;
}

class GPUColorWrite {
  static ALL: number; static ALPHA: number; static BLUE: number; static GREEN: number; static RED: number;
}

class GPUMapMode {
  static READ: number; static WRITE: number;
}
