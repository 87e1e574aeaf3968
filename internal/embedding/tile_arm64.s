#include "textflag.h"

// Each of the six rows keeps its sixteen sums in four registers.
#define START(a, b, c, d) VLD1R.P 4(R3), [a.S4]; VMOV a.B16, b.B16; VMOV a.B16, c.B16; VMOV a.B16, d.B16
#define STEP(row, a, b, c, d) \
	VLD1R.P 4(row), [V28.S4];   \
	VFMLA V24.S4, V28.S4, a.S4; \
	VFMLA V25.S4, V28.S4, b.S4; \
	VFMLA V26.S4, V28.S4, c.S4; \
	VFMLA V27.S4, V28.S4, d.S4
#define STORE(a, b, c, d) VST1.P [a.S4, b.S4, c.S4, d.S4], 64(R0)

// func tile(out *[6]column, in []column, weights []float32, bias *[6]float32)
TEXT ·tile(SB), NOSPLIT, $0-64
	MOVD out+0(FP), R0
	MOVD in_base+8(FP), R1
	MOVD in_len+16(FP), R2
	MOVD bias+56(FP), R3
	MOVD weights_base+32(FP), R4
	ADD  R2<<2, R4, R5
	ADD  R2<<2, R5, R6
	ADD  R2<<2, R6, R7
	ADD  R2<<2, R7, R8
	ADD  R2<<2, R8, R9
	START(V0, V1, V2, V3)
	START(V4, V5, V6, V7)
	START(V8, V9, V10, V11)
	START(V12, V13, V14, V15)
	START(V16, V17, V18, V19)
	START(V20, V21, V22, V23)

next:
	VLD1.P 64(R1), [V24.S4, V25.S4, V26.S4, V27.S4]
	STEP(R4, V0, V1, V2, V3)
	STEP(R5, V4, V5, V6, V7)
	STEP(R6, V8, V9, V10, V11)
	STEP(R7, V12, V13, V14, V15)
	STEP(R8, V16, V17, V18, V19)
	STEP(R9, V20, V21, V22, V23)
	SUBS $1, R2
	BNE  next

	STORE(V0, V1, V2, V3)
	STORE(V4, V5, V6, V7)
	STORE(V8, V9, V10, V11)
	STORE(V12, V13, V14, V15)
	STORE(V16, V17, V18, V19)
	STORE(V20, V21, V22, V23)
	RET
