# The machine code that audit.py reads for its table. `tools/run audit` builds and runs it.
set(source ${CMAKE_CURRENT_SOURCE_DIR}/kernels.cu)
set(folder ${PROJECT_BINARY_DIR}/audit)
file(MAKE_DIRECTORY ${folder})
simt_math_nvcc(${folder}/sm_90.cubin ${source} --cubin -arch=sm_90 -DWITH_PEERS)
simt_math_nvcc(${folder}/fast_math.cubin ${source} --cubin -arch=sm_90 -DWITH_PEERS --use_fast_math)
simt_math_nvcc(${folder}/no_fmad.cubin ${source} --cubin -arch=sm_90 -fmad=false)
add_custom_target(audited_code DEPENDS ${folder}/sm_90.cubin ${folder}/fast_math.cubin ${folder}/no_fmad.cubin)
