#include "textflag.h"

// Each of the six rows keeps its sixteen sums in two registers.
#define START(at, low, high) VBROADCASTSS at(DX), low; VMOVAPS low, high
#define STEP(weight, low, high) VBROADCASTSS weight, Y14; VFMADD231PS Y12, Y14, low; VFMADD231PS Y13, Y14, high
#define STORE(at, low, high) VMOVUPS low, at(DI); VMOVUPS high, (at+32)(DI)

// func avxTile(out *[6]column, in []column, weights []float32, bias *[6]float32)
TEXT ·avxTile(SB), NOSPLIT, $0-64
	MOVQ out+0(FP), DI
	MOVQ in_base+8(FP), SI
	MOVQ in_len+16(FP), CX
	MOVQ weights_base+32(FP), AX
	MOVQ bias+56(FP), DX
	LEAQ (CX*4), R8        // bytes in a row of weights
	LEAQ (AX)(R8*2), BX
	ADDQ R8, BX            // the fourth row
	START(0, Y0, Y1)
	START(4, Y2, Y3)
	START(8, Y4, Y5)
	START(12, Y6, Y7)
	START(16, Y8, Y9)
	START(20, Y10, Y11)

next:
	VMOVUPS (SI), Y12
	VMOVUPS 32(SI), Y13
	STEP((AX), Y0, Y1)
	STEP((AX)(R8*1), Y2, Y3)
	STEP((AX)(R8*2), Y4, Y5)
	STEP((BX), Y6, Y7)
	STEP((BX)(R8*1), Y8, Y9)
	STEP((BX)(R8*2), Y10, Y11)
	ADDQ $64, SI
	ADDQ $4, AX
	ADDQ $4, BX
	DECQ CX
	JNZ  next

	STORE(0, Y0, Y1)
	STORE(64, Y2, Y3)
	STORE(128, Y4, Y5)
	STORE(192, Y6, Y7)
	STORE(256, Y8, Y9)
	STORE(320, Y10, Y11)
	VZEROUPPER
	RET
