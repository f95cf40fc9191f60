//# allFunctionsCalledOnLoad
export{n as watchPlaces}from"./watch-Bs0-VMK8.js";