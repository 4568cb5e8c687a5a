touch-to-play = 터치해서 시작

drag-to-move = 끌어서 이동
tap-to-turn = 탭해서 회전
flick-to-drop = 아래로 튕겨 드롭
turn-back = 좌회전
